import pytest

from game.i18n.language import Language, language_codes


@pytest.fixture(scope="module", params=language_codes())
def language(request):
    return Language(request.param)
