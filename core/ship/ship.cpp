#include "ship/ship.h"

#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/files/files.h"
#include "cart/model/cart_names.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "project/cart_mentions.h"
#include "project/output_guard.h"
#include "ship/game_carts.h"
#include "ship/packaging.h"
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
constexpr int checkedPercent = 90;

bool isImage(const fs::path& cart) {
    return cart::formatOf(cart) != cart::Format::P8;
}

/// Where the notices of a program go. It also has them inside.
fs::path noticesBeside(const fs::path& out) {
    return out.string() + ".notices.txt";
}

class Job {
public:
    Job(const StartCart& startCart, const ExportSpec& spec, const ExportContext& context)
        : m_startCart(startCart), m_spec(spec), m_context(context) {}

    std::optional<ExportReport> run() {
        gather();
        shrinkAll();
        if (m_context.play && !isStopped())
            playBoth();
        if (isStopped())
            return std::nullopt;
        tell(checkedPercent, Message::tr("Writing %1").arg(m_spec.out.filename().string()));
        m_shipped.icon = m_startCart.cart.label ? *m_startCart.cart.label : fit::openingPicture(m_shipped);
        makeFiles();
        if (isStopped())
            return std::nullopt;
        writeFiles();
        return m_report;
    }

private:
    bool isStopped() const { return m_context.stop.stop_requested(); }

    void tell(int percent, const Message& step) const {
        if (m_context.onProgress)
            m_context.onProgress(percent, step);
    }

    void gather() {
        if (m_spec.siblings.size() > maxSiblings)
            throw Error(Message::tr("a game can have at most %1 carts").arg(maxSiblings + 1));
        GameCarts gameCarts(m_startCart);
        m_games.push_back(gameCarts.first());
        for (const std::string& name : m_spec.siblings) {
            vm::Game game = gameCarts.take(name);
            if (std::ranges::count(m_games, game.name, &vm::Game::name) == 0)
                m_games.push_back(std::move(game));
        }
        for (const vm::Game& game : m_startCart.folder.empty() ? std::span<vm::Game>() : std::span(m_games))
            m_guard.protect(m_startCart.folder / game.name, game.source);
        m_guard.protect(m_spec.plate);
        for (const fs::path& input : m_context.inputs)
            m_guard.protect(input);
        m_guard.claim(m_spec.out, m_spec.target == Target::Cart ? Kind::Cart : Kind::Other);
    }

    /// A sibling keeps its name, since the code asks for it by that. PICO-8 takes NAME.png where NAME is missing.
    fs::path cartFileOf(size_t index) const {
        if (index == 0)
            return m_spec.out;
        const std::string& name = m_games[index].name;
        const bool becomesPicture = cart::formatOf(m_spec.out) == cart::Format::Png && !isImage(name) &&
                                    std::ranges::count(m_games, name + ".png", &vm::Game::name) == 0;
        return m_spec.out.parent_path() / (becomesPicture ? name + ".png" : name);
    }

    /// A sibling's own, or else the game's.
    cart::Picture labelOf(size_t index) const try {
        const std::string& name = m_games[index].name;
        const auto isIt = [&](const EditedCart& other) { return other.snapshot.name == name; };
        const auto open = std::ranges::find_if(m_startCart.others, isIt);
        if (index == 0)
            return m_shipped.icon;
        return (open != m_startCart.others.end() ? open->label : cart::load(m_startCart.folder / name).label)
            .value_or(m_shipped.icon);
    } catch (const Error&) {
        return m_shipped.icon; // only cstore() has made it
    }

    /// PICO-8 goes by the names of the files.
    void warnOfNames() {
        const fs::path folder = m_spec.out.parent_path();
        const std::string& first = m_startCart.name;
        const auto namesFirst = [&](const vm::Game& game) {
            project::CartMatcher matcher([&](const std::string&) { return std::vector{first}; });
            return matcher.cartsIn(project::mentionsIn(game.source.text()), false).contains(first);
        };
        const std::vector out{m_spec.out.filename().string()};
        if (!cart::cartMeant(first, out) && std::ranges::any_of(std::span(m_games).subspan(1), namesFirst))
            m_report.warnings.push_back(
                Message::tr("The other carts ask for %1, and will not find it as %2.").arg(first).arg(out.front()));
        std::error_code absent;
        for (size_t index = 1; index < m_games.size(); ++index) {
            const fs::path text = folder / m_games[index].name;
            if (text != cartFileOf(index) && fs::exists(text, absent) && !m_guard.isSource(text))
                m_report.warnings.push_back(Message::tr("PICO-8 will load the older %1 in place of %2. Delete it.")
                                                .arg(text.string())
                                                .arg(cartFileOf(index).filename().string()));
        }
    }

    void shrinkAll() {
        m_shipped.title = m_spec.title.empty() ? titleOf(m_startCart) : m_spec.title;
        std::vector<replay::Recording> plays;
        if (m_spec.target == Target::Cart && !m_startCart.folder.empty())
            plays = keptPlays(m_startCart.folder / m_startCart.name);
        if (m_context.play)
            plays.push_back(*m_context.play);
        for (size_t index = 0; index < m_games.size() && !isStopped(); ++index) {
            const vm::Game& game = m_games[index];
            const auto onProgress = [&](int percent, const Message& step) {
                tell(static_cast<int>(shrunkPercent * (100 * index + percent) / (100 * m_games.size())), step);
            };
            onProgress(0, Message::tr("Minifying %1").arg(game.name));
            const ShrinkJob job{m_games, index,      m_startCart.folder, isImage(cartFileOf(index)),
                                plays,   onProgress, m_context.stop};
            Shrunk shrunk = shrink(job, m_spec);
            if (m_spec.target == Target::Cart && !isStopped())
                requireFit(job, m_spec, shrunk);
            if (shrunk.fault)
                m_report.warnings.push_back(
                    Message::tr("%1 is bundled for its data alone, since its code does not run: %2")
                        .arg(game.name)
                        .arg(*shrunk.fault));
            m_report.carts.push_back({game.name, shrunk.before, shrunk.after, shrunk.report});
            m_shipped.carts.push_back(shrunk.cart);
            m_shrunk.push_back(std::move(shrunk));
        }
    }

    void playBoth() {
        bundle::Bundle source{m_shipped.title, {}, {}};
        std::ranges::transform(m_games, std::back_inserter(source.carts), memberOf);
        const replay::Recording& play = *m_context.play;
        const replay::Tick length = std::max<replay::Tick>(1, fit::lengthOf(play));
        const auto progressFrom = [&](replay::Tick done) {
            return [&, done](replay::Tick tick) {
                if (tick % 60 == 0)
                    tell(static_cast<int>(shrunkPercent +
                                          (checkedPercent - shrunkPercent) * (done + tick) / (2 * length)),
                         Message::tr("Playing both versions"));
                return !isStopped();
            };
        };
        fit::BundlePlayer model(source, play);
        m_report.playCheck =
            fit::checkPlay(fit::tracePlay(model, play, progressFrom(0)), m_shipped, play, progressFrom(length));
        for (const std::string& name : m_report.playCheck->missing)
            m_report.warnings.push_back(
                Message::tr("The game looked for the cart “%1”, which is not bundled.").arg(name));
    }

    std::string cartBytes(size_t index) const {
        const fs::path file = cartFileOf(index);
        cart::Cart shipped;
        shipped.data = m_shipped.carts[index].data;
        shipped.code = m_shipped.carts[index].code;
        shipped.label = labelOf(index);
        if (!isImage(file))
            return cart::encode(shipped, file);
        const auto packed = [&](std::string_view) { return m_shrunk[index].packed; };
        if (cart::formatOf(file) == cart::Format::Rom)
            return cart::writeRom(shipped, file.string(), packed);
        cart::Cart cover = shipped;
        std::string_view code = m_startCart.cart.code;
        const bool hasHeading = cart::takeLine(code).starts_with("--");
        cover.code = "--" + m_shipped.title + '\n' + std::string(hasHeading ? cart::takeLine(code) : "");
        return cart::writePngCart(shipped, file.string(), packed, &cover);
    }

    std::string mainBytes() const {
        switch (m_spec.target) {
        case Target::Page: return pageOf(m_shipped, m_spec.plate, m_context.players);
        case Target::Zip: return zipOf(m_shipped, m_spec.plate, m_context.players);
        case Target::Linux:
        case Target::Pi: return linuxProgramOf(m_spec.target, m_shipped, m_context.players);
        case Target::Windows: return windowsProgramOf(m_shipped, m_context.players);
        case Target::Cart: break;
        }
        return cartBytes(0);
    }

    void add(const fs::path& file, std::string bytes, Kind kind = Kind::Other) {
        m_guard.claim(file, kind);
        m_files.emplace_back(file, std::move(bytes));
    }

    void makeFiles() {
        m_files.emplace_back(m_spec.out, mainBytes());
        if (m_spec.target == Target::Cart)
            warnOfNames();
        if (isProgram(m_spec.target))
            add(noticesBeside(m_spec.out), noticesOf(m_spec.target, m_context.players));
        for (size_t index = 0; index < m_games.size(); ++index) {
            const std::string& name = m_games[index].name;
            if (m_spec.target == Target::Cart && index > 0) {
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
                add(mapBeside(m_spec.out.string() + suffix), m_shrunk[index].map);
        }
    }

    void writeFiles() {
        std::error_code ignored; // writing reports a folder that could not be made
        std::list<cart::PendingFile> pending;
        for (const auto& [file, bytes] : m_files) {
            fs::create_directories(file.parent_path(), ignored);
            pending.emplace_back(file, bytes,
                                 file == m_spec.out && (m_spec.target == Target::Linux || m_spec.target == Target::Pi));
            m_report.files.push_back(file);
        }
        std::ranges::for_each(pending, &cart::PendingFile::commit);
        m_report.bytes = m_files.front().second.size();
    }

    const StartCart& m_startCart;
    const ExportSpec& m_spec;
    const ExportContext& m_context;
    std::vector<vm::Game> m_games;
    project::OutputGuard m_guard{m_startCart.folder.empty() ? fs::path() : m_startCart.folder / m_startCart.name,
                                 m_startCart.source};
    std::vector<Shrunk> m_shrunk;
    bundle::Bundle m_shipped;
    std::vector<std::pair<fs::path, std::string>> m_files;
    ExportReport m_report;
};

} // namespace

std::string titleOf(const StartCart& startCart) {
    std::string_view code = startCart.cart.code;
    const std::string_view line = cart::takeLine(code);
    const bool isTitle = line.starts_with("--") && !line.starts_with("--[[") && !line.starts_with("-->8");
    const std::string_view title = isTitle ? cart::trimmed(line, "-=*~#/ \t\n") : "";
    return title.empty() ? startCart.name.substr(0, startCart.name.find('.')) : std::string(title);
}

std::optional<ExportReport> run(const StartCart& startCart, const ExportSpec& spec, const ExportContext& context) {
    if (const auto reason = whyNotReady(spec.target, context.players))
        throw cart::Error(*reason);
    return Job(startCart, spec, context).run();
}

fs::path mapBeside(const fs::path& out) {
    return out.string() + ".map";
}

} // namespace ship
