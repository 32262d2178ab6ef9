#include "project/project_file.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace project {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;
using Json = nlohmann::ordered_json;

constexpr int projectFileVersion = 1;
constexpr size_t largestProjectFile = 1 << 20;
constexpr int deepestJson = 32;

Json objectIn(std::string_view text, const std::string& file) try {
    if (text.size() > largestProjectFile)
        throw Error(Message::tr("%1: the file is larger than %2 MiB").arg(file).arg(largestProjectFile >> 20));
    Json json = Json::parse(text, [&](int depth, Json::parse_event_t, Json&) {
        if (depth > deepestJson)
            throw Error(Message::tr("%1: the file is damaged").arg(file));
        return true;
    });
    if (json.value("version", projectFileVersion) > projectFileVersion)
        throw Error(Message::tr("%1: this was kept by a newer Cartwright").arg(file));
    return json;
} catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(Message::tr("%1: this is not a project file: %2").arg(file).arg(cause.substr(cause.find("] ") + 2)));
}

/// The user must be able to see all that they agree to run. These hide text, or turn it round.
bool hasHiddenText(std::string_view command) {
    for (size_t at = 0; at < command.size(); ++at) {
        const std::string_view rest = command.substr(at);
        const auto isIn = [rest](size_t byte, uint8_t first, uint8_t last) {
            return byte < rest.size() && static_cast<uint8_t>(rest[byte]) >= first &&
                   static_cast<uint8_t>(rest[byte]) <= last;
        };
        // Controls; U+200B to U+200F and U+2028 to U+202E; U+2060 to U+206F.
        if (isIn(0, 0, 0x1f) || rest[0] == 0x7f || (rest.starts_with('\xc2') && isIn(1, 0x80, 0x9f)) ||
            (rest.starts_with("\xe2\x80") && (isIn(2, 0x8b, 0x8f) || isIn(2, 0xa8, 0xae))) ||
            (rest.starts_with("\xe2\x81") && isIn(2, 0xa0, 0xaf)))
            return true;
    }
    return false;
}

void checkSettings(const ProjectFile& settings, const std::string& file) {
    const fs::path start = fs::path(settings.start).lexically_normal();
    if (start.has_root_path() || (!start.empty() && *start.begin() == ".."))
        throw Error(Message::tr("%1: the start cart must be inside the project's folder").arg(file));
    if (settings.build.size() > ProjectFile::longestCommand || hasHiddenText(settings.build))
        throw Error(Message::tr("%1: the build command must be one line of visible text, of at most %2 bytes")
                        .arg(file)
                        .arg(ProjectFile::longestCommand));
}

bool hasProjectFile(const fs::path& folder) {
    std::error_code unreadable;
    return !folder.empty() && fs::exists(folder / ProjectFile::name, unreadable);
}

} // namespace

ProjectFile ProjectFile::read(const fs::path& folder) {
    return hasProjectFile(folder) ? parse(cart::readText(folder / name), (folder / name).string()) : ProjectFile();
}

ProjectFile ProjectFile::parse(std::string_view text, const std::string& file) {
    const Json json = objectIn(text, file);
    const auto textOf = [&](const char* key) {
        if (json.contains(key) && !json[key].is_string())
            throw Error(Message::tr("%1: \"%2\" must be a text in quotes").arg(file).arg(key));
        return std::string(cart::trimmed(json.value(key, "")));
    };
    ProjectFile settings{textOf("start"), textOf("build")};
    std::ranges::replace(settings.start, '\\', '/');
    checkSettings(settings, file);
    return settings;
}

void ProjectFile::write(const fs::path& folder) const {
    const fs::path file = folder / name;
    checkSettings(*this, file.string());
    Json json = hasProjectFile(folder) ? objectIn(cart::readText(file), file.string()) : Json::object();
    json["version"] = projectFileVersion;
    for (const auto& [key, text] : {std::pair("start", start), std::pair("build", build)}) {
        if (text.empty())
            json.erase(key);
        else
            json[key] = text;
    }
    cart::writeAtomically(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace project
