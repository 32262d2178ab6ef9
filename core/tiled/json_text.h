#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace tiled {

using Json = nlohmann::ordered_json;

/// Throws cart::Error unless it is an object.
Json readJson(std::string_view text, const std::string& file);
/// Indented and ended as `model` is.
std::string jsonLike(std::string_view model, const Json& json);

} // namespace tiled
