import pytest
from lemminflect import getAllLemmas

from parser_agent.envs.reads.dictionary import lemmas_of


@pytest.mark.parametrize("word", ["archive", "tickets", "done", "left", "all", "abacus", "zygotes", "leeksx", "arch"])
def test_it_gives_what_the_library_s_own_reader_does(word):
    assert lemmas_of(word) == getAllLemmas(word)
