#include "ship/ship.h"

#include "cart/cart_file.h"
#include "cart/cart_image.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/lines.h"
#include "ship/packaging.h"
#include "ship/shelf.h"
#include "ship/shrinking.h"

#include <algorithm>

namespace ship {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

/// The percentages at which the later steps begin.
constexpr int shrunkPercent = 60;
constexpr int rehearsedPercent = 90;

fs::path realPath(const fs::path& path) {
    std::error_code unreadable;
    return fs::weakly_canonical(fs::absolute(path), unreadable);
}

bool isImage(const fs::path& cart) {
    return cart::formatOf(cart) != cart::Format::P8;
}

class Job {
public:
    Job(const Original& original, const Order& order, const Circumstances& circumstances)
        : m_original(original), m_order(order), m_circumstances(circumstances) {}

    std::optional<Report> run() {
        gather();
        shrinkAll();
        if (m_circumstances.play && !isStopped())
            rehearseBoth();
        if (isStopped())
            return std::nullopt;
        tell(rehearsedPercent, Message::tr("Writing %1").arg(m_order.out.filename().string()));
        m_shipped.icon = m_original.cart.label ? *m_original.cart.label : openingPicture(m_shipped);
        makeFiles();
        if (isStopped())
            return std::nullopt;
        writeFiles();
        return m_report;
    }

private:
    bool isStopped() const { return m_circumstances.stop.stop_requested(); }

    void tell(int percent, const Message& step) const {
        if (m_circumstances.onProgress)
            m_circumstances.onProgress(percent, step);
    }

    void gather() {
        if (m_order.siblings.size() > maxSiblings)
            throw Error(Message::tr("a game can have at most %1 carts").arg(maxSiblings + 1));
        Shelf shelf(m_original);
        m_games.push_back(shelf.first());
        for (const std::string& name : m_order.siblings) {
            vm::Game game = shelf.take(name);
            if (std::ranges::count(m_games, game.name, &vm::Game::name) == 0)
                m_games.push_back(std::move(game));
        }
        for (const vm::Game& game : m_games) {
            if (m_original.folder.empty())
                break;
            const fs::path file = m_original.folder / game.name;
            m_sources.insert(realPath(file));
            for (const lang::Source::Piece& piece : game.source.pieces())
                m_sources.insert(realPath(file.parent_path() / piece.file));
        }
        if (!m_order.plate.empty())
            m_sources.insert(realPath(m_order.plate));
        requireFree(m_order.out);
        if (m_order.target == Target::Cart && !cart::formatOf(m_order.out))
            throw Error(
                Message::tr("%1: the name of a cart ends in .p8, .p8.png or .p8.rom").arg(m_order.out.string()));
        if (m_order.target != Target::Cart && cart::formatOf(m_order.out))
            throw Error(
                Message::tr("%1: this is the name of a cart, and the export is not one").arg(m_order.out.string()));
    }

    void requireFree(const fs::path& out) const {
        if (m_sources.contains(realPath(out)))
            throw Error(
                Message::tr("%1: the game is made from this file, so it is not written over").arg(out.string()));
    }

    /// A sibling keeps its name, since the code asks for it by that.
    fs::path cartFileOf(size_t index) const {
        return index == 0 ? m_order.out : m_order.out.parent_path() / m_games[index].name;
    }

    void shrinkAll() {
        m_shipped.title = m_order.title.empty() ? titleOf(m_original) : m_order.title;
        for (size_t index = 0; index < m_games.size() && !isStopped(); ++index) {
            const vm::Game& game = m_games[index];
            tell(static_cast<int>(shrunkPercent * index / m_games.size()), Message::tr("Packing %1").arg(game.name));
            Shrunk shrunk = shrink(game, m_original.folder, m_order, index == 0, m_circumstances.stop);
            if (m_order.target == Target::Cart && !isStopped())
                requireFit(game, m_order, shrunk, isImage(cartFileOf(index)), m_circumstances.stop);
            if (shrunk.fault)
                m_report.warnings.push_back(
                    Message::tr("%1 is bundled for its data alone, since its code does not run: %2")
                        .arg(game.name)
                        .arg(*shrunk.fault));
            m_report.carts.push_back({game.name, shrunk.before, shrunk.after});
            m_shipped.carts.push_back(shrunk.cart);
            m_shrunk.push_back(std::move(shrunk));
        }
    }

    void rehearseBoth() {
        bundle::Bundle source{m_shipped.title, {}, {}};
        std::ranges::transform(m_games, std::back_inserter(source.carts), memberOf);
        const replay::Tick length = std::max<replay::Tick>(1, m_circumstances.play->length.value_or(INT32_MAX));
        m_report.rehearsal = rehearse(source, m_shipped, *m_circumstances.play, [&](replay::Tick tick) {
            if (tick % 60 == 0)
                tell(static_cast<int>(shrunkPercent + (rehearsedPercent - shrunkPercent) * tick / length),
                     Message::tr("Playing both versions"));
            return !isStopped();
        });
        for (const std::string& name : m_report.rehearsal->missing)
            m_report.warnings.push_back(
                Message::tr("The game looked for the cart “%1”, which is not bundled.").arg(name));
    }

    std::string cartBytes(size_t index) const {
        const fs::path file = cartFileOf(index);
        cart::Cart shipped;
        shipped.data = m_shipped.carts[index].data;
        shipped.code = m_shipped.carts[index].code;
        shipped.label = m_shipped.icon;
        if (!isImage(file))
            return cart::encode(shipped, file);
        const auto packed = [&](std::string_view) { return m_shrunk[index].packed; };
        if (cart::formatOf(file) == cart::Format::Rom)
            return cart::writeRom(shipped, file.string(), packed);
        cart::Cart cover = shipped;
        std::string_view code = m_original.cart.code;
        const bool hasHeading = cart::takeLine(code).starts_with("--");
        cover.code = "--" + m_shipped.title + '\n' + std::string(hasHeading ? cart::takeLine(code) : "");
        return cart::writePngCart(shipped, file.string(), packed, &cover);
    }

    std::string mainBytes() const {
        switch (m_order.target) {
        case Target::Page: return pageOf(m_shipped, m_order.plate, m_circumstances.players);
        case Target::Zip: return zipOf(m_shipped, m_order.plate, m_circumstances.players);
        case Target::Linux: return linuxProgramOf(m_shipped, m_circumstances.players);
        case Target::Windows: return windowsProgramOf(m_shipped, m_circumstances.players);
        case Target::Cart: break;
        }
        return cartBytes(0);
    }

    void add(const fs::path& file, std::string bytes) {
        requireFree(file);
        m_sources.insert(realPath(file));
        m_files.emplace_back(file, std::move(bytes));
    }

    void makeFiles() {
        add(m_order.out, mainBytes());
        for (size_t index = 0; index < m_games.size(); ++index) {
            const std::string& name = m_games[index].name;
            if (m_order.target == Target::Cart && index > 0) {
                if (m_sources.contains(realPath(cartFileOf(index)))) {
                    m_report.warnings.push_back(
                        Message::tr("%1 is in that folder already, and is left as it is.").arg(name));
                    continue;
                }
                add(cartFileOf(index), cartBytes(index));
            }
            std::string suffix = index == 0 ? "" : '.' + name;
            std::ranges::replace(suffix, '/', '_');
            if (!m_shrunk[index].map.empty())
                add(mapBeside(m_order.out.string() + suffix), m_shrunk[index].map);
        }
    }

    void writeFiles() {
        std::error_code ignored; // writing reports a folder that could not be made
        for (const auto& [file, bytes] : m_files) {
            fs::create_directories(file.parent_path(), ignored);
            cart::writeAtomically(file, bytes, file == m_order.out && m_order.target == Target::Linux);
            m_report.files.push_back(file);
        }
        m_report.bytes = m_files.front().second.size();
    }

    const Original& m_original;
    const Order& m_order;
    const Circumstances& m_circumstances;
    std::vector<vm::Game> m_games;
    /// What must not be written over.
    std::set<fs::path> m_sources;
    std::vector<Shrunk> m_shrunk;
    bundle::Bundle m_shipped;
    std::vector<std::pair<fs::path, std::string>> m_files;
    Report m_report;
};

} // namespace

std::string titleOf(const Original& original) {
    std::string_view code = original.cart.code;
    const std::string_view line = cart::takeLine(code);
    const bool isTitle = line.starts_with("--") && !line.starts_with("--[[") && !line.starts_with("-->8");
    const std::string_view title = isTitle ? cart::trimmed(line, "-=*~#/ \t\n") : "";
    return title.empty() ? original.name.substr(0, original.name.find('.')) : std::string(title);
}

std::optional<Report> run(const Original& original, const Order& order, const Circumstances& circumstances) {
    return Job(original, order, circumstances).run();
}

fs::path mapBeside(const fs::path& out) {
    return out.string() + ".map";
}

} // namespace ship
