"""A screen reader inside the test's own process."""

from game.ui.reader.reader import Intent, Request


class Ear:
    has_news = False

    def __init__(self, game):
        self._game, self._asked, self._heard_until = game, [], -1
        self._heard = []
        self.view = None
        game.app.reader.link = self

    def is_listening(self):
        return True

    def requests(self):
        asked, self._asked = self._asked, []
        return asked

    def show(self, view):
        self._heard += [words for number, words in view.announcements if number > self._heard_until]
        self._heard_until = max((it for it, _ in view.announcements), default=-1)
        self.view = view

    def close(self):
        pass

    def hear(self):
        """All that is announced from the last call until the scene has come to rest."""
        self._game.wait(0.05, draw=True)
        self._game.settle()
        self._game.wait(0.4, draw=True)
        heard, self._heard = " ".join(self._heard), []
        return heard

    def ask(self, key, intent=Intent.PRESS, value=None):
        self._asked.append(Request(intent, key, value))
        return self.hear()

    def part(self, key):
        parts = (it for part in self.view.outline.parts for it in (part, *part.items))
        return next(part for part in parts if part.key == key)
