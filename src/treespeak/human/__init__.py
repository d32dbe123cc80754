"""Rating campaigns: batches, storage and analysis. The `treespeak human` commands are the API."""
