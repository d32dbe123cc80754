"""Pages and HTTP interfaces. These need the `web` extra."""

from treespeak.errors import require

require("fastapi", "web")
require("uvicorn", "web")
