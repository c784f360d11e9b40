from browser import chromium, page  # noqa: F401
from server.conftest import gate, launch, refusal, server, stamp_file, start  # noqa: F401
