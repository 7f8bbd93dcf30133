"""Web agents that look before they act.

__init__.pyi lists the public names. Each is imported when it is first used, so the command line starts quickly.
"""

from importlib import metadata

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = metadata.version("parser-agent")
