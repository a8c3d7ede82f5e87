"""`ndts serve`: a local page that answers inference problems, with everything loaded once.

`server` listens, `app` checks each request, and `worker` hands it to a `session` in a process of
its own, which can be stopped.
"""

from ndts.workbench.server import Workbench, serve

__all__ = ["Workbench", "serve"]
