#include "cart/model/cart_names.h"
#include "cart/model/p8scii.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

// Carts and saved data.
namespace vm {
namespace {

using cart::layout::dataSize;

constexpr size_t maxIdLength = 64;
constexpr size_t maxLabelLength = 255;
constexpr size_t maxParameterLength = 1024;
constexpr size_t maxBreadcrumbs = 32;
constexpr size_t maxMissingCarts = 8;
constexpr size_t maxBorrowings = 16;
constexpr int freeDiskUses = 64;
constexpr int savedNumbers = console::reg::cartDataSize / 4;

/// Files cost a cart no cycles, so one that keeps asking for them could stall the console. It is slowed down instead.
void useDisk(Call& call) {
    if (++call.runtime().diskUses > freeDiskUses)
        call.chargeLua(Pacer::cyclesPerSecond / 60);
}

/// Says so if there is none, once for each name.
std::optional<Game> findCart(Runtime& runtime, const std::string& name) {
    std::optional<Game> game = runtime.host.loadCart(name);
    if (!game && runtime.missingCarts.size() < maxMissingCarts && runtime.missingCarts.insert(name).second)
        runtime.host.warn(cart::notFound(name));
    return game;
}

struct Transfer {
    int to;
    int from;
    int length;
};

Transfer transferOf(const Call& call) {
    if (!call.has(2))
        return {0, 0, dataSize};
    return {call.whole(0) & 0xffff, call.whole(1) & 0xffff, call.whole(2)};
}

void readRom(Call& call, const cart::Data& rom, Transfer transfer) {
    for (int at = 0; at < transfer.length; ++at) {
        const int from = (transfer.from + at) & 0xffff;
        call.memory().poke(transfer.to + at, from < dataSize ? rom[from] : 0);
    }
}

void writeRom(Call& call, cart::Data& rom, Transfer transfer) {
    for (int at = 0; at < transfer.length; ++at) {
        if (const int to = (transfer.to + at) & 0xffff; to < dataSize)
            rom[to] = call.memory().peek(transfer.from + at);
    }
}

void noteBorrowing(Runtime& runtime, const Game& lender, Transfer transfer) {
    std::erase_if(runtime.borrowed, [&](const BorrowedData& earlier) {
        return earlier.to >= transfer.to && earlier.to + earlier.length <= transfer.to + transfer.length;
    });
    if (runtime.borrowed.size() == maxBorrowings)
        runtime.borrowed.erase(runtime.borrowed.begin());
    runtime.borrowed.push_back({lender.name, transfer.to, transfer.from, transfer.length,
                                std::make_shared<const cart::Data>(lender.authoredData())});
}

int reload(Call& call) {
    Runtime& runtime = call.runtime();
    const Transfer transfer = transferOf(call);
    call.charge(std::clamp(16 * transfer.length, 0, 65536));
    if (const std::string name = call.name(3); name.empty()) {
        readRom(call, runtime.rom, transfer);
    } else {
        useDisk(call);
        const std::optional<Game> other = findCart(runtime, name);
        if (!other)
            return call.pushWhole(0);
        readRom(call, other->data, transfer);
        noteBorrowing(runtime, *other, transfer);
    }
    return call.pushWhole(transfer.length);
}

int cstore(Call& call) {
    Runtime& runtime = call.runtime();
    const Transfer transfer = transferOf(call);
    const std::string& ownName = runtime.program->game().name;
    const std::string name = call.name(3);
    useDisk(call);
    const std::optional<Game> other = name.empty() ? std::nullopt : runtime.host.loadCart(name);
    if (name.empty() || (other && other->name == ownName)) {
        writeRom(call, runtime.rom, transfer);
        runtime.host.storeCart(ownName, runtime.rom);
    } else {
        cart::Data data = other ? other->data : cart::blankData();
        writeRom(call, data, transfer);
        runtime.host.storeCart(other ? other->name : name, data);
    }
    return call.pushWhole(transfer.length);
}

bool isIdCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

int cartdata(Call& call) {
    const std::string id(call.text(0).value_or("").substr(0, maxIdLength + 1));
    SaveSlot& slot = call.runtime().saveSlot;
    if (id.empty())
        call.failFatally("empty cart data id");
    if (id.size() > maxIdLength)
        call.failFatally("cart data id too long");
    if (!std::ranges::all_of(id, isIdCharacter))
        call.failFatally("cart data id: bad char");
    if (!slot.hasRoomFor(id))
        call.failFatally("too many cartdata() slots");
    useDisk(call);
    return call.pushBool(slot.open(id, call.memory(), call.runtime().host));
}

/// Where the number that the first argument picks lies; empty if that is out of range.
std::optional<int> savedAddress(Call& call, std::string_view errorIfClosed) {
    if (!call.runtime().saveSlot.isOpen())
        call.failFatally(errorIfClosed);
    const int index = call.whole(0);
    return index >= 0 && index < savedNumbers ? std::optional(console::reg::cartData + 4 * index) : std::nullopt;
}

int dget(Call& call) {
    const auto address = savedAddress(call, "dget called before cartdata()");
    return call.pushNumber(address ? call.memory().peek4(*address) : 0);
}

int dset(Call& call) {
    if (const auto address = savedAddress(call, "dset called before cartdata()"))
        call.memory().poke4(*address, call.number(1));
    return 0;
}

int run(Call& call) {
    if (const auto parameter = call.text(0))
        call.runtime().parameter = parameter->substr(0, maxParameterLength);
    call.runtime().request = Request::Start;
    return call.pauseThen<nothing>();
}

bool insertCart(Call& call) {
    Runtime& runtime = call.runtime();
    std::optional<Game> game = findCart(runtime, call.name(0));
    if (!game)
        return false;
    if (const auto label = call.text(1); label && !label->empty()) {
        if (runtime.breadcrumbs.size() == maxBreadcrumbs)
            runtime.breadcrumbs.erase(runtime.breadcrumbs.begin());
        runtime.breadcrumbs.push_back({std::string(label->substr(0, maxLabelLength)),
                                       {runtime.program, &runtime.program->game()},
                                       runtime.rom,
                                       runtime.editedData});
    }
    runtime.parameter = call.text(2).value_or("").substr(0, maxParameterLength);
    runtime.insert(std::move(*game));
    runtime.request = Request::Start;
    return true;
}

int load(Call& call) {
    useDisk(call);
    return insertCart(call) ? call.pauseThen<nothing>() : call.pushBool(false);
}

int ls(Call& call) {
    const std::vector<std::string> names = call.runtime().host.listCarts(call.name(0));
    useDisk(call);
    lua_newtable(call.state());
    for (size_t at = 0; at < names.size(); ++at) {
        call.pushString(cart::toP8scii(names[at]));
        lua_rawseti(call.state(), -2, fixed::fromInt(static_cast<int64_t>(at) + 1));
    }
    return 1;
}

} // namespace

Bindings storageBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"reload", native<reload>},
        {"cstore", native<cstore>},
        {"cartdata", native<cartdata>},
        {"dget", native<dget>},
        {"dset", native<dset>},
        {"run", native<run>},
        {"load", native<load>},
        {"ls", native<ls>},
        {"dir", native<ls>},
    });
    return bindings;
}

} // namespace vm
