"""A desktop's settings portal, as far as the tests need one. Each line of its input sets the color scheme."""

import sys

from gi.repository import Gio, GLib

PATH = "/org/freedesktop/portal/desktop"
INTERFACE = "org.freedesktop.portal.Settings"
DESCRIPTION = f"""<node><interface name="{INTERFACE}">
  <method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
</interface></node>"""

settings = {"color-scheme": GLib.Variant("u", 0), "text-scaling-factor": GLib.Variant("d", 1.25)}
bus = Gio.bus_get_sync(Gio.BusType.SESSION)


def read(_bus, _sender, _path, _interface, _method, arguments, call):
    if arguments[1] in settings:
        call.return_value(GLib.Variant("(v)", [GLib.Variant("v", settings[arguments[1]])]))
    else:
        call.return_dbus_error("org.freedesktop.portal.Error.NotFound", arguments[1])


def change_scheme(*_):
    scheme = settings["color-scheme"] = GLib.Variant("u", int(sys.stdin.readline()))
    change = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", scheme])
    return bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", change)


bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], read)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.io_add_watch(sys.stdin, GLib.IO_IN, change_scheme)
GLib.MainLoop().run()
