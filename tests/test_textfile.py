import codecs

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tui_rpg.textfile import decode

WESTERN = bytes(range(1, 256)).decode("cp1252", "ignore")
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


@quick
@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")) | st.text(WESTERN),
    st.sampled_from(["", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]),
)
@example("+/v8 = '<meta charset=\"koi8-r\">é'", "")
def test_unicode_of_any_length_is_read_and_written_back_exactly(text, marked):
    data = f"\ufeff{text}".encode(marked) if marked else text.encode()
    file = decode(data, "it")
    assert (file.text, file.encoded()) == (text, data)


@quick
@given(st.text(WESTERN))
@example("“£5” – ½…")
def test_so_is_windows_1252(text):
    data = codecs.encode(text := f"a: {text} é\n", "cp1252")
    file = decode(data, "it")
    assert (file.text, file.encoded()) == (text, data)
