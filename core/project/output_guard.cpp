#include "project/output_guard.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "platform/paths.h"
#include "project/asset_list.h"
#include "project/named_carts.h"

#include <algorithm>
#include <utility>

namespace project {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

/// game.p8.png beside game.p8 is made from it, even if another cart loads it by that name.
bool isImageOf(const fs::path& cart, const fs::path& file) {
    return cart::formatOf(cart) == cart::Format::P8 && cart::isCartName(file) &&
           file.parent_path() / file.stem() == cart;
}

} // namespace

OutputGuard::OutputGuard(const fs::path& cart, lang::Source source) {
    if (cart.empty())
        return;
    m_cart = platform::absolutePath(cart);
    m_source = std::move(source);
}

void OutputGuard::protect(const fs::path& file) {
    m_sources.push_back(file);
}

void OutputGuard::protect(const fs::path& cart, const lang::Source& source) {
    protect(cart);
    std::ranges::copy(includedFiles(platform::absolutePath(cart).parent_path(), source), std::back_inserter(m_sources));
}

void OutputGuard::findSources() {
    const std::optional<lang::Source> source = std::exchange(m_source, std::nullopt);
    if (!source)
        return;
    protect(m_cart, *source);
    std::ranges::copy_if(filesOfNamedCarts(m_cart, *source), std::back_inserter(m_sources),
                         [this](const fs::path& file) { return !isImageOf(m_cart, file); });
    try {
        std::ranges::copy(assetFiles(m_cart.parent_path(), cart::load(m_cart).notes), std::back_inserter(m_sources));
    } catch (const Error&) {
        return; // it is not on disk as a cart, and so names no assets there
    }
}

bool OutputGuard::isSource(const fs::path& out) {
    std::error_code absent;
    // The way may lead through a folder that is yet to be made, and back out of it.
    const fs::path file = platform::realPath(out);
    if (!fs::is_regular_file(file, absent))
        return false;
    findSources();
    return std::ranges::any_of(m_sources, [&](const fs::path& source) { return fs::equivalent(source, file, absent); });
}

void OutputGuard::claim(const fs::path& out, Kind kind) {
    if (isSource(out))
        throw Error(Message::tr("%1: the game is made from this file, so it is not written over").arg(out.string()));
    if (kind == Kind::Cart && !cart::formatOf(out))
        throw Error(Message::tr("%1: the name of a cart ends in .p8, .p8.png or .p8.rom").arg(out.string()));
    if (kind == Kind::Other && cart::isCartName(out))
        throw Error(Message::tr("%1: this is the name of a cart, and the export is not one").arg(out.string()));
    std::error_code absent;
    if (fs::is_other(out, absent)) // a pipe or a device takes any number of writers
        return;
    fs::path real = platform::realPath(out);
    if (!real.empty() && std::ranges::count(m_claimed, real) > 0)
        throw Error(Message::tr("%1: two outputs would be written to this file").arg(out.string()));
    m_claimed.push_back(std::move(real));
}

void OutputGuard::write(const fs::path& out, std::string_view bytes, Kind kind) {
    claim(out, kind);
    cart::writeAtomically(out, bytes);
}

} // namespace project
