#include "vm/live/value_names.h"

#include "cart/model/p8scii.h"
#include "lang/syntax/numerals.h"

#include <algorithm>

namespace vm {
namespace {

using Value = HeapImage::Value;
using Kind = HeapImage::Object::Kind;

constexpr size_t mostPaths = 64;
constexpr size_t longestPath = 60;

std::string spell(const HeapImage& image, Value key) {
    if (key.kind() == Value::Kind::String)
        return '.' + image.text(key).substr(0, longestPath);
    if (!key.isNumber())
        return key.kind() == Value::Kind::Special ? "" : "[]";
    return '[' + lang::numberText(key.raw()) + ']';
}

/// Without what sets the key of a local apart from those of its namesakes.
std::string nameOfLocal(std::string_view key) {
    key.remove_prefix(key.rfind(':') + 1);
    return std::string(key.substr(0, key.find_first_of("#@")));
}

} // namespace

void ValueNames::add(const HeapImage& image, int object, Value key) {
    if (m_paths.size() == mostPaths)
        return;
    const int globals = image.find(HeapImage::root, Value::contentKey()).index();
    Path path;
    for (;; key = image[object].keyInParent, object = image[object].parent) {
        const bool isNamed = key.kind() == Value::Kind::String;
        if (object == globals || object == HeapImage::root || (isNamed && image[object].kind == Kind::Closure)) {
            if (isNamed)
                path.variable =
                    object == globals ? image.text(key).substr(0, longestPath) : nameOfLocal(image.text(key));
            else
                path.variable = object == globals ? "_ENV" + spell(image, key) : "menuitem";
            break;
        }
        // Of a long path, the start is kept.
        path.rest = image[object].kind == Kind::Table ? (spell(image, key) + path.rest).substr(0, longestPath) : "";
    }
    m_paths.push_back(std::move(path));
}

std::vector<std::string> ValueNames::list() const {
    constexpr int mostInOne = 2;
    std::vector<std::string> names;
    for (const Path& path : m_paths) {
        const bool isOneOfMany = std::ranges::count(m_paths, path.variable, &Path::variable) > mostInOne;
        const std::string name = cart::toUtf8(path.variable + (isOneOfMany ? "" : path.rest));
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

} // namespace vm
