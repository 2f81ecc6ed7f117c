"""The menus of Tramways: first what to do, then how to pay."""
