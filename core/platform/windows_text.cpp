#ifdef _WIN32

#include <windows.h>

#include <locale>

/// GCC 12's std::filesystem::path gives UTF-8 but takes Latin-1, through std::codecvt<wchar_t, char>::do_in(). The
/// linker puts this in its place. The path always has room for a character a byte.
// NOLINTNEXTLINE(readability-identifier-naming): a macro of the build, for the name that the linker wants
extern "C" std::codecvt_base::result WIDEN(const void*, std::mbstate_t&, const char* from, const char* fromEnd,
                                           const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
    toNext = to + MultiByteToWideChar(CP_UTF8, 0, from, fromEnd - from, to, toEnd - to);
    fromNext = fromEnd;
    return std::codecvt_base::ok;
}

#endif
