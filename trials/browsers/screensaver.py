"""Stands in for the desktop's screensaver, to hear whether a browser really asks it to stay off."""

from itertools import count
from threading import Thread

from jeepney import HeaderFields, MessageType, message_bus, new_error, new_method_return
from jeepney.io.blocking import open_dbus_connection

_NAME = "org.freedesktop.ScreenSaver"


class Screensaver:
    def __init__(self) -> None:
        self.held_off: set[int] = set()
        self._bus = open_dbus_connection("SESSION")
        self._bus.send_and_get_reply(message_bus.RequestName(_NAME))
        Thread(target=self._answer, daemon=True).start()

    def _answer(self) -> None:
        for cookie in count(1):
            call = self._bus.receive()
            if call.header.message_type != MessageType.method_call:
                continue
            match call.header.fields[HeaderFields.member]:
                case "Inhibit":
                    self.held_off.add(cookie)
                    self._bus.send(new_method_return(call, "u", (cookie,)))
                case "UnInhibit":
                    self.held_off.discard(call.body[0])
                    self._bus.send(new_method_return(call))
                case _:
                    self._bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))
