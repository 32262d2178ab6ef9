#include "tiled/json_text.h"

#include "cart/model/error.h"

#include <algorithm>

namespace tiled {

namespace {

/// An object that keeps its order is slow with many members, and copying a deep one takes the stack.
bool isUnwieldy(const nlohmann::json& json, int depth = 0) {
    return json.is_structured() &&
           (depth == 48 || (json.is_object() && json.size() > 500) ||
            std::ranges::any_of(json, [depth](const auto& part) { return isUnwieldy(part, depth + 1); }));
}

} // namespace

Json readJson(std::string_view text, const std::string& file) try {
    if (const auto plain = nlohmann::json::parse(text); !plain.is_object() || isUnwieldy(plain))
        throw cart::Error(cart::Message::tr("%1: the file is damaged").arg(file));
    return Json::parse(text);
} catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw cart::Error(
        cart::Message::tr("%1: the JSON is damaged: %2").arg(file).arg(cause.substr(cause.find("] ") + 2)));
}

std::string jsonLike(std::string_view model, const Json& json) {
    const size_t second = model.find('\n') + 1;
    const size_t indent = std::min(model.find_first_not_of(" \t", second), model.size()) - second;
    const bool isIndented = second > 0 && indent > 0 && indent <= 8;
    return json.dump(isIndented ? static_cast<int>(indent) : 4, isIndented ? model[second] : ' ', false,
                     Json::error_handler_t::replace) +
           (model.ends_with('\n') || model.empty() ? "\n" : "");
}

} // namespace tiled
