"""What macOS knows of a window and SDL does not."""

import ctypes

_FULL_SCREEN = 1 << 14  # NSWindowStyleMaskFullScreen


def is_full_screen(ns_window: int) -> bool:
    """SDL's own flag misses the green button, and under a notch the size is not the screen's."""
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    selector = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("sel_registerName", runtime))
    message = ctypes.CFUNCTYPE(ctypes.c_ulong, ctypes.c_void_p, ctypes.c_void_p)
    style = message(("objc_msgSend", runtime))(ns_window, selector(b"styleMask"))
    return bool(style & _FULL_SCREEN)
