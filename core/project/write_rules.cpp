#include "project/write_rules.h"

#include "cart/files/file_finder.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "platform/paths.h"
#include "project/folders.h"
#include "project/named_carts.h"

#include <algorithm>
#include <fstream>

namespace project {
namespace {

namespace fs = std::filesystem;
using cart::Message;

constexpr size_t mostScripts = 64;
constexpr size_t largestScript = 1 << 20;
/// What build tools read without being told to.
constexpr std::array usualScripts{"Makefile", "GNUmakefile", "package.json", "justfile", "CMakeLists.txt", "Rakefile"};
constexpr std::array textsThatRun{"cmakelists",  "cmakecache", "requirements",
                                  "constraints", "conanfile",  "meson_options"};

std::set<std::string> pathsIn(std::string_view text) {
    std::set<std::string> paths;
    for (const std::string_view word : cart::splitAtAny(text, " \t\r\n\"'`;,:=|&<>()[]{}@")) {
        std::string path(word);
        std::ranges::replace(path, '\\', '/');
        paths.insert(std::move(path));
    }
    return paths;
}

std::string lastPartOf(const std::string& path) {
    return cart::lowerCase(path.substr(path.rfind('/') + 1));
}

/// A word may have a `*` in it, as in "*.txt", and may be the part after a blank of a name in quotes.
bool isAmong(const std::set<std::string>& words, const std::string& name) {
    return words.contains(name.substr(name.rfind(' ') + 1)) || std::ranges::any_of(words, [&](const std::string& word) {
               const size_t first = word.find_first_of("*?");
               const std::string end = word.substr(word.find_last_of("*?") + 1);
               return first != std::string::npos && end.find('.') != std::string::npos &&
                      name.starts_with(word.substr(0, first)) && name.ends_with(end);
           });
}

bool isProgram(const fs::path& file) {
    std::error_code absent;
    std::array<char, 2> start{};
    if (fs::is_regular_file(file, absent))
        std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    return start == std::array{'#', '!'};
}

} // namespace

WriteRules::WriteRules(const fs::path& folder, const std::string& buildCommand) : m_folder(platform::realPath(folder)) {
    if (buildCommand.empty())
        return;
    std::set<std::string> seen = pathsIn(buildCommand);
    std::ranges::transform(seen, std::inserter(m_inCommand, m_inCommand.end()), lastPartOf);
    seen.insert(usualScripts.begin(), usualScripts.end());
    cart::FileFinder finder;
    std::error_code unreadable;
    size_t scripts = 0;
    for (std::vector<std::string> waiting(seen.begin(), seen.end()); !waiting.empty() && scripts < mostScripts;) {
        const fs::path file = within(finder, m_folder, waiting.back());
        waiting.pop_back();
        // A cart that is built names its includes, and does not run them on this machine.
        if (cart::formatOf(file) || !fs::is_regular_file(file, unreadable) ||
            fs::file_size(file, unreadable) > largestScript)
            continue;
        ++scripts;
        try {
            for (const std::string& path : pathsIn(cart::readFile(file))) {
                m_inScripts.insert(lastPartOf(path));
                if (seen.insert(path).second)
                    waiting.push_back(path);
            }
        } catch (const cart::Error&) {
            continue; // nor can the command read it
        }
    }
}

std::optional<Message> WriteRules::refusalOf(const fs::path& file, bool isStore) const {
    const fs::path real = platform::realPath(file);
    if (!staysInFolder(m_folder, real))
        return Message::tr("it is outside the project");
    const fs::path way = real.lexically_relative(m_folder);
    if (std::ranges::any_of(way, [](const fs::path& part) { return part.string().starts_with('.'); }))
        return Message::tr("it is a hidden file, or in a hidden folder");

    const std::string name = cart::lowerCase(way.filename().string());
    // Through a link, or as another name of the same bytes, it might be the project's settings.
    const bool isOfKind = isStore ? cart::isCartName(name) : name.ends_with(".txt") || name.ends_with(".p8l");
    if (!isOfKind || (!isStore && platform::hasOtherNames(real)))
        return Message::tr("it is another kind of file, or a link to one");
    const auto namesIt = [&](const std::set<std::string>& words) {
        return isAmong(words, name) || isAmong(words, cart::lowerCase(file.filename().string()));
    };
    const auto isCalled = [&](const char* start) { return name.starts_with(start); };
    if (namesIt(m_inCommand) ||
        (!isStore && (namesIt(m_inScripts) || std::ranges::any_of(textsThatRun, isCalled) || isProgram(real))))
        return Message::tr("a build command might run it");
    return std::nullopt;
}

} // namespace project
