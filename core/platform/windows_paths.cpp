#ifdef _WIN32

#include "platform/paths.h"
#include "platform/windows_handle.h"

#include <algorithm>
#include <cstdint>

namespace platform {
namespace {

namespace fs = std::filesystem;

bool isSlash(wchar_t letter) {
    return letter == '/' || letter == '\\';
}

/// As Windows fills a buffer: it first says how large that must be. Empty if it fails.
template <class Fill>
std::wstring textFrom(Fill fill) {
    std::wstring text(fill(nullptr, 0), L'\0');
    const size_t size = text.empty() ? 0 : fill(text.data(), text.size());
    text.resize(size < text.size() ? size : 0);
    return text;
}

/// Empty if it cannot be opened.
fs::path finalPathOf(const fs::path& path) {
    const Handle file(path, 0);
    if (!file.isOpen())
        return {};
    const std::wstring name = textFrom(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, VOLUME_NAME_DOS); });
    if (name.starts_with(LR"(\\?\UNC\)"))
        return L"\\" + name.substr(7);
    if (name.starts_with(LR"(\\?\)"))
        return name.substr(4);
    // The drivers of some disks in memory, and of some shared folders, cannot tell.
    return textFrom([&](wchar_t* text, DWORD size) { return GetLongPathNameW(path.c_str(), text, size); });
}

} // namespace

fs::path absolutePath(const fs::path& path) {
    const wchar_t* const name = path.empty() ? L"." : path.c_str();
    return textFrom([&](wchar_t* text, DWORD size) { return GetFullPathNameW(name, size, text, nullptr); });
}

fs::path normalPath(const fs::path& path) {
    const std::wstring& name = path.native();
    const bool isOnNetwork = name.size() > 2 && isSlash(name[0]) && isSlash(name[1]);
    return (isOnNetwork ? L"\\" : L"") + path.lexically_normal().native();
}

fs::path realPath(const fs::path& path) {
    fs::path rest;
    for (fs::path start = path.empty() ? path : absolutePath(path); !start.empty(); start = start.parent_path()) {
        if (const fs::path real = finalPathOf(start); !real.empty())
            return rest.empty() ? real : real / rest;
        if (!start.has_relative_path())
            break;
        rest = rest.empty() ? start.filename() : start.filename() / rest;
    }
    return {};
}

bool isNullDevice(const fs::path& path) {
    return path == "/dev/null" || path == "nul";
}

bool isLink(const fs::path& path) {
    const Handle file(path, 0, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO info{};
    // The files of a cloud folder are reparse points too, but lead nowhere else.
    return file.isOpen() && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &info, sizeof info) &&
           (info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(info.ReparseTag);
}

bool hasOtherNames(const fs::path& file) {
    const Handle handle(file, 0);
    BY_HANDLE_FILE_INFORMATION info{};
    return handle.isOpen() && GetFileInformationByHandle(handle.get(), &info) && info.nNumberOfLinks > 1;
}

/// Short, since a whole path may have only 260 characters. The hash is FNV-1a, which no release may change.
fs::path mirrorOf(const fs::path& real) {
    uint64_t hash = 0xcbf29ce484222325;
    for (const wchar_t letter : real.native())
        hash = (hash ^ letter) * 0x100000001b3;
    return std::to_wstring(hash) + L'-' + real.filename().native();
}

std::string usableName(std::string_view way) {
    return windowsName(way);
}

bool isSafeToLookUp(std::string_view path) {
    std::string way(path);
    std::ranges::replace(way, '\\', '/');
    if (way.starts_with("//"))
        return false;
    if (way.find(":/") == 1)
        way.erase(1, 1); // a drive
    const bool isUtf8 =
        way.empty() || MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, way.data(), way.size(), nullptr, 0);
    return isUtf8 && windowsName(way) == way;
}

} // namespace platform

#endif
