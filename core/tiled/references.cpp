#include "tiled/references.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "tiled/json_text.h"
#include "tiled/xml.h"

#include <algorithm>

namespace tiled {

namespace fs = std::filesystem;

bool isMapName(std::string_view path) {
    return cart::lowerCase(path).ends_with(".tmx");
}

bool isTiledName(const fs::path& path) {
    const std::string ending = cart::lowerCase(path.extension().string());
    return ending == ".tmx" || ending == ".tsx" || ending == ".tx" || ending == ".world";
}

std::string withPaths(const std::string& text, const std::function<std::string(const std::string&)>& change) try {
    if (cart::trimmed(text).starts_with('{')) {
        const Json before = readJson(text, {});
        Json json = before;
        for (size_t index = 0; json.contains("maps") && json["maps"].is_array() && index < json["maps"].size();
             ++index) {
            if (Json& map = json["maps"][index]; map.contains("fileName") && map["fileName"].is_string())
                map["fileName"] = change(map["fileName"]);
        }
        return json == before ? text : jsonLike(text, json);
    }
    XmlElement root = XmlElement::read(text, {});
    root.forEach([&](XmlElement& element) {
        const bool isFile = element.name() == "property" && element.get("type") == "file";
        const char* const attribute = isFile ? "value" : element.name() == "object" ? "template" : "source";
        if (!element.get(attribute).empty())
            element.set(attribute, change(element.get(attribute)));
    });
    return root.write();
} catch (const cart::Error&) {
    return text;
}

std::string pathFrom(const std::string& owner, std::string path) {
    std::ranges::replace(path, '\\', '/');
    return (fs::path(owner).parent_path() / path).lexically_normal().generic_string();
}

std::string pathWithin(const std::string& owner, const std::string& file) {
    const fs::path way = fs::path(file).lexically_relative(fs::path(owner).parent_path().lexically_normal());
    return way.empty() ? file : way.generic_string();
}

} // namespace tiled
