"""AT-SPI over D-Bus. Every call has a time limit, because an application in a modal loop does not answer."""

import contextlib
from typing import Any, NamedTuple

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from parser_agent.core.errors import EnvError, first_line

_PREFIX = "org.a11y.atspi."


class Ref(NamedTuple):
    """An accessible object."""

    owner: str
    path: str


class Gone(Exception):
    """The object no longer exists, or has no such interface."""


ROOT = Ref(_PREFIX + "Registry", "/org/a11y/atspi/accessible/root")
_INPUT = Ref(_PREFIX + "Registry", "/org/a11y/atspi/registry/deviceeventcontroller")
_DAEMON = Ref("org.freedesktop.DBus", "/org/freedesktop/DBus")
_KEY_SYMBOL = 3


class Bus:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        try:
            with open_dbus_connection("SESSION") as session:
                asking = new_method_call(DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus"), "GetAddress")
                (address,) = unwrap_msg(session.send_and_get_reply(asking, timeout=timeout))
            self._connection = open_dbus_connection(address)
        except (KeyError, OSError, DBusErrorResponse) as error:
            raise EnvError(
                f"there is no accessibility bus ({first_line(error)}): install at-spi2-core, and run in a desktop "
                "session or under `xvfb-run dbus-run-session`"
            ) from error

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._connection.close()

    def call(self, ref: Ref, method: str, signature: str | None = None, *arguments: Any) -> Any:
        """`method` is as in Accessible.GetChildren."""
        interface, _, name = method.rpartition(".")
        address = DBusAddress(ref.path, ref.owner, interface if "." in interface else _PREFIX + interface)
        try:
            reply = self._connection.send_and_get_reply(
                new_method_call(address, name, signature, arguments), timeout=self._timeout
            )
            return next(iter(unwrap_msg(reply)), None)
        except DBusErrorResponse as error:
            raise Gone from error
        except TimeoutError as error:
            raise EnvError(f"the application did not answer within {self._timeout:g} s (env.timeout)") from error
        except OSError as error:
            raise EnvError(f"the accessibility bus failed: {first_line(error)}") from error

    def name(self, ref: Ref) -> str:
        return str(self.call(ref, "org.freedesktop.DBus.Properties.Get", "ss", _PREFIX + "Accessible", "Name")[1])

    def children(self, ref: Ref) -> list[Ref]:
        return [Ref(*child) for child in self.call(ref, "Accessible.GetChildren")]

    def process(self, ref: Ref) -> int:
        return int(self.call(_DAEMON, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", ref.owner))

    def mouse(self, x: int, y: int, event: str) -> None:
        self.call(_INPUT, "DeviceEventController.GenerateMouseEvent", "iis", x, y, event)

    def key(self, symbol: int) -> None:
        self.call(_INPUT, "DeviceEventController.GenerateKeyboardEvent", "isu", symbol, "", _KEY_SYMBOL)
