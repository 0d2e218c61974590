"""Help is all in its HTML."""

from . import Dialog


class Help(Dialog):
    pass
