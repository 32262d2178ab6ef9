#include "ship/ship.h"

#include "cart/cart_file.h"
#include "cart/cart_image.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/lines.h"
#include "project/output_guard.h"
#include "ship/packaging.h"
#include "ship/shelf.h"
#include "ship/shrinking.h"

#include <algorithm>
#include <list>

namespace ship {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;
using Kind = project::OutputGuard::Kind;

/// The percentages at which the later steps begin.
constexpr int shrunkPercent = 60;
constexpr int rehearsedPercent = 90;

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
        for (const vm::Game& game : m_original.folder.empty() ? std::span<vm::Game>() : std::span(m_games))
            m_guard.protect(m_original.folder / game.name, game.source);
        m_guard.protect(m_order.plate);
        for (const fs::path& input : m_circumstances.inputs)
            m_guard.protect(input);
        m_guard.claim(m_order.out, m_order.target == Target::Cart ? Kind::Cart : Kind::Other);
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
            const Role role{index == 0, isImage(cartFileOf(index))};
            Shrunk shrunk = shrink(game, m_original.folder, m_order, role, m_circumstances.stop);
            if (m_order.target == Target::Cart && !isStopped())
                requireFit(game, m_order, shrunk, role.isImage, m_circumstances.stop);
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

    void add(const fs::path& file, std::string bytes, Kind kind = Kind::Other) {
        m_guard.claim(file, kind);
        m_files.emplace_back(file, std::move(bytes));
    }

    void makeFiles() {
        m_files.emplace_back(m_order.out, mainBytes());
        if (m_order.target == Target::Linux || m_order.target == Target::Windows)
            add(noticesBeside(m_order.out), noticesOf(m_order.target, m_circumstances.players));
        for (size_t index = 0; index < m_games.size(); ++index) {
            const std::string& name = m_games[index].name;
            if (m_order.target == Target::Cart && index > 0) {
                if (m_guard.isSource(cartFileOf(index))) {
                    m_report.warnings.push_back(
                        Message::tr("%1 is in that folder already, and is left as it is.").arg(name));
                    continue;
                }
                add(cartFileOf(index), cartBytes(index), Kind::Cart);
            }
            std::string suffix = index == 0 ? "" : '.' + name;
            std::ranges::replace(suffix, '/', '_');
            if (!m_shrunk[index].map.empty())
                add(mapBeside(m_order.out.string() + suffix), m_shrunk[index].map);
        }
    }

    void writeFiles() {
        std::error_code ignored; // writing reports a folder that could not be made
        std::list<cart::PendingFile> pending;
        for (const auto& [file, bytes] : m_files) {
            fs::create_directories(file.parent_path(), ignored);
            pending.emplace_back(file, bytes, file == m_order.out && m_order.target == Target::Linux);
            m_report.files.push_back(file);
        }
        std::ranges::for_each(pending, &cart::PendingFile::commit);
        m_report.bytes = m_files.front().second.size();
    }

    const Original& m_original;
    const Order& m_order;
    const Circumstances& m_circumstances;
    std::vector<vm::Game> m_games;
    project::OutputGuard m_guard{m_original.folder.empty() ? fs::path() : m_original.folder / m_original.name,
                                 m_original.source};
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

fs::path noticesBeside(const fs::path& out) {
    return out.string() + ".notices.txt";
}

fs::path mapBeside(const fs::path& out) {
    return out.string() + ".map";
}

} // namespace ship
