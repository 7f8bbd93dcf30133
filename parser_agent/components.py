"""The built-in parts, under the names that configs use. These names outlast any move.

components.pyi lists them. Each is imported when it is first used, so no agent needs another's folder.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__package__, __file__)
