"""The steps from a tree to text. They need NumPy and ONNX Runtime only."""
