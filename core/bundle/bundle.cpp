#include "bundle/bundle.h"

#include <algorithm>

namespace bundle {
namespace {

constexpr std::string_view ending = "cartwright bundle 1\n";
constexpr size_t sizeBytes = 4;

void putField(std::string& bytes, std::string_view field) {
    bytes += field;
    for (size_t at = 0; at < sizeBytes; ++at)
        bytes += static_cast<char>(field.size() >> 8 * at);
}

/// A field's size comes after it, so that it can be taken from the end.
std::optional<std::string_view> takeField(std::string_view& bytes) {
    if (bytes.size() < sizeBytes)
        return std::nullopt;
    size_t size = 0;
    for (size_t at = 1; at <= sizeBytes; ++at)
        size = size << 8 | static_cast<uint8_t>(bytes[bytes.size() - at]);
    bytes.remove_suffix(sizeBytes);
    if (size > bytes.size())
        return std::nullopt;
    const std::string_view field = bytes.substr(bytes.size() - size);
    bytes.remove_suffix(size);
    return field;
}

template <size_t size>
bool takeArray(std::string_view& bytes, std::array<uint8_t, size>& array) {
    const auto field = takeField(bytes);
    if (!field || field->size() != size)
        return false;
    std::ranges::copy(*field, array.begin());
    return true;
}

bool takeText(std::string_view& bytes, std::string& text) {
    const auto field = takeField(bytes);
    text = field.value_or("");
    return field.has_value();
}

} // namespace

std::string pack(const Bundle& bundle) {
    std::string fields;
    for (const Member& cart : bundle.carts) {
        putField(fields, cart.name);
        putField(fields, std::string(cart.data.begin(), cart.data.end()));
        putField(fields, cart.code);
    }
    putField(fields, std::string(bundle.icon.begin(), bundle.icon.end()));
    putField(fields, bundle.title);
    std::string bytes;
    putField(bytes, fields);
    return bytes += ending;
}

std::optional<Bundle> unpack(std::string_view bytes) {
    if (!bytes.ends_with(ending))
        return std::nullopt;
    bytes.remove_suffix(ending.size());
    std::string_view fields = takeField(bytes).value_or("");
    Bundle bundle;
    if (!takeText(fields, bundle.title) || !takeArray(fields, bundle.icon))
        return std::nullopt;
    do {
        Member& cart = bundle.carts.emplace_back();
        if (!takeText(fields, cart.code) || !takeArray(fields, cart.data) || !takeText(fields, cart.name))
            return std::nullopt;
    } while (!fields.empty());
    std::ranges::reverse(bundle.carts);
    return bundle;
}

} // namespace bundle
