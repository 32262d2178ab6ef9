#include "assets/building/cart_memory.h"

#include "assets/building/checksum.h"
#include "cart/model/lines.h"
#include "lang/analysis/expressions.h"
#include "lang/analysis/value_flow.h"
#include "lang/syntax/lexer.h"

#include <algorithm>
#include <sstream>

namespace assets {
namespace {

namespace layout = cart::layout;

/// Its value is four numbers for each stretch: address, size, speed and checksum.
constexpr const char* storedNote = "stored";
constexpr int shortestStretch = 128;
constexpr int speedInSfx = 65;

std::string stemOfCart(std::string_view name) {
    const std::string lower = cart::lowerCase(name.substr(name.find_last_of("/\\") + 1));
    return lower.substr(0, lower.find(".p8"));
}

bool isTransfer(std::string_view name) {
    return name == "reload" || name == "cstore";
}

std::string bytesAt(const cart::Data& data, const BlankStretch& place) {
    return {data.begin() + place.address, data.begin() + place.end()};
}

bool isBlank(const cart::Data& data, const BlankStretch& place) {
    for (int at = place.address; at < place.end(); ++at) {
        if (data[at] != place.blankAt(at))
            return false;
    }
    return true;
}

std::vector<std::pair<BlankStretch, uint32_t>> notedPlaces(const cart::Cart& cart) {
    std::vector<std::pair<BlankStretch, uint32_t>> places;
    const auto note = cart.notes.find(storedNote);
    std::istringstream numbers(note == cart.notes.end() ? "" : note->second);
    uint16_t address = 0;
    uint16_t size = 0;
    uint16_t speed = 0;
    for (uint32_t sum = 0, total = 0; numbers >> address >> size >> speed >> sum;) {
        total += size;
        if (address + size <= layout::dataSize && total <= layout::dataSize)
            places.emplace_back(BlankStretch{address, size, static_cast<uint8_t>(speed)}, sum);
    }
    return places;
}

} // namespace

uint8_t BlankStretch::blankAt(int at) const {
    return at >= layout::sfx && (at - layout::sfx) % layout::sfxSize == speedInSfx ? sfxSpeed : 0;
}

DataAddresses addressesInUse(const lang::Source& code, const std::string& cartName, bool isOwnCode) {
    DataAddresses used;
    if (code.text().find("reload") == std::string::npos && code.text().find("cstore") == std::string::npos)
        return used;
    const lang::Analysis analysis(code);
    const lang::SyntaxTree& tree = analysis.tree();
    // Those that are no call, such as `copy=reload`, cannot be followed.
    ptrdiff_t mentions = std::ranges::count_if(tree.nodes, [&](const lang::Node& node) {
        return node.kind == lang::NodeKind::Name && isTransfer(tree.spelling(node));
    });
    for (const lang::BuiltinCall& call : lang::builtinCalls(analysis)) {
        if (!isTransfer(call.builtin->name) || call.certainty != lang::BuiltinCall::Certainty::Sure)
            continue;
        --mentions;
        const std::vector<lang::Argument>& arguments = call.arguments;
        const bool isOpenEnded = !arguments.empty() && lang::isMultiple(*arguments.back().node);
        const lang::Node* const name = arguments.size() > 3 ? arguments[3].value : nullptr;
        if (name && name->kind == lang::NodeKind::String
                ? stemOfCart(lang::stringValue(tree.spelling(*name))) != stemOfCart(cartName)
                : !name && !isOpenEnded && !isOwnCode)
            continue;
        const size_t inCart = call.builtin->name == "reload" ? 1 : 0;
        if (arguments.size() < 3 || !arguments[inCart].constant || !arguments[2].constant)
            return used.set();
        const int first = cart::fixed::toInt(*arguments[inCart].constant);
        const int end = std::min(first + cart::fixed::toInt(*arguments[2].constant), layout::dataSize);
        for (int at = std::max(first, 0); at < end; ++at)
            used.set(at);
    }
    return mentions > 0 ? used.set() : used;
}

std::vector<BlankStretch> unusedMemory(const cart::Data& data, const DataAddresses& inUse) {
    std::vector<BlankStretch> found;
    const auto add = [&](const BlankStretch& place) {
        for (int at = place.address; at < place.end(); ++at) {
            if (inUse[at])
                return;
        }
        if (!isBlank(data, place))
            return;
        if (!found.empty() && found.back().end() == place.address && found.back().sfxSpeed == place.sfxSpeed)
            found.back().size += place.size;
        else
            found.push_back(place);
    };
    // By whole rows of pixels, and half rows of the map.
    for (int address = layout::sheet; address < layout::flags; address += 64)
        add({address, 64});
    for (int address = layout::sfx; address < layout::dataSize; address += layout::sfxSize)
        add({address, layout::sfxSize, data[address + speedInSfx]});
    std::erase_if(found, [](const BlankStretch& place) { return place.size < shortestStretch; });
    std::ranges::stable_sort(found, std::greater(), &BlankStretch::size);
    return found;
}

StoredData store(std::string_view bytes, const std::vector<BlankStretch>& room) {
    StoredData stored;
    for (auto place = room.begin(); place != room.end() && !bytes.empty(); ++place) {
        const std::string_view part = bytes.substr(0, place->size);
        const auto size = static_cast<int>(part.size());
        stored.push_back({{place->end() - size, size, place->sfxSpeed}, std::string(part)});
        bytes.remove_prefix(size);
    }
    return stored;
}

bool hasRoomFor(const cart::Data& data, const StoredData& stored) {
    return std::ranges::all_of(stored, [&](const StoredBytes& part) { return isBlank(data, part.place); });
}

cart::Data withStoredData(cart::Data data, const StoredData& stored) {
    if (hasRoomFor(data, stored)) {
        for (const auto& [place, bytes] : stored)
            std::ranges::copy(bytes, data.begin() + place.address);
    }
    return data;
}

cart::Cart withStoredData(cart::Cart cart, const StoredData& stored) {
    if (stored.empty() || !hasRoomFor(cart.data, stored))
        return cart;
    cart.data = withStoredData(cart.data, stored);
    std::string note;
    for (const auto& [place, bytes] : stored)
        for (const int64_t number :
             std::array<int64_t, 4>{place.address, place.size, place.sfxSpeed, checksumOf(bytes)})
            note += (note.empty() ? "" : " ") + std::to_string(number);
    cart.notes[storedNote] = note;
    return cart;
}

StoredData takeStoredData(cart::Cart& cart) {
    StoredData stored;
    for (const auto& [place, sum] : notedPlaces(cart)) {
        stored.push_back({place, bytesAt(cart.data, place)});
        if (checksumOf(stored.back().bytes) != sum)
            return {};
    }
    clearEditedStoredData(cart, {});
    return stored;
}

bool mayHaveStoredData(std::string_view file) {
    return file.find('\n' + std::string(storedNote) + ' ') != std::string_view::npos;
}

bool hasEditedStoredData(const cart::Cart& cart) {
    return cart.notes.contains(storedNote);
}

void clearEditedStoredData(cart::Cart& cart, std::string_view packed) {
    std::vector<std::tuple<int, uint8_t, bool>> bytes;
    for (const auto& [place, sum] : notedPlaces(cart)) {
        for (int at = place.address; at < place.end(); ++at)
            bytes.emplace_back(at, place.blankAt(at),
                               bytes.size() < packed.size() &&
                                   cart.data[at] == static_cast<uint8_t>(packed[bytes.size()]));
    }
    const bool isKnown =
        2 * std::ranges::count_if(bytes, [](const auto& byte) { return std::get<2>(byte); }) > std::ssize(bytes);
    for (const auto& [address, blank, isPacked] : bytes) {
        if (isPacked || !isKnown)
            cart.data[address] = blank;
    }
    cart.notes.erase(storedNote);
}

} // namespace assets
