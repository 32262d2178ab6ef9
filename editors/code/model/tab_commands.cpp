#include "code/model/tab_commands.h"

#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "cart/model/tabs.h"
#include "common/glyph_text.h"
#include "document/document.h"
#include "document/file_commands.h"
#include "document/paths.h"
#include "project/file_references.h"
#include "project/folders.h"

#include <QCoreApplication>

namespace code {
namespace {

struct TabCommands {
    Q_DECLARE_TR_FUNCTIONS(code::TabCommands)
};

std::string separatorLines() {
    return '\n' + std::string(cart::tabSeparator) + '\n';
}

/// Takes one separator along.
lang::FileEdit removal(const std::string& file, const Tabs& tabs, int tab) {
    const bool isLast = tab == tabs.count() - 1;
    const size_t start = isLast ? tabs.end(tab - 1) : tabs.start(tab);
    return {file, start, (isLast ? tabs.end(tab) : tabs.start(tab + 1)) - start, {}};
}

/// A tab with no line at all shares a line end with its neighbour, so that `edits` may miss the `wanted` tabs. All of
/// the code is then replaced, which costs the marks their precision.
void changeTabs(document::Document& document, std::vector<lang::FileEdit> edits,
                const std::vector<std::string_view>& wanted, const QString& name) {
    const std::string& code = document.cart().code;
    if (const std::string result = lang::applyEdits(code, document.file(), edits); cart::splitTabs(result) != wanted)
        edits = {{document.file(), 0, code.size(), cart::joinTabs(wanted)}};
    document.editCode(std::move(edits), {name});
}

/// `line` puts the #include line in the cart.
std::string makeInclude(document::Document& document, const std::string& spelling, const std::string& code,
                        const lang::FileEdit& line, const QString& step) {
    document::Buffer* const file = document.openCart().includes().find(spelling).buffer;
    if (!file)
        return document.file();
    document.history().beginMacro(step);
    document.history().push(new document::SetPresence(document.project(), *file, true));
    document.project().editCode({{file->name(), 0, file->code().size(), code}, line}, {step});
    document.history().endMacro();
    return file->name();
}

} // namespace

bool addTab(document::Document& document) {
    const std::string& code = document.cart().code;
    return Tabs(document).count() < cart::maxTabs &&
           document.editCode({{document.file(), code.size(), 0, separatorLines()}}, {TabCommands::tr("New Tab")});
}

void deleteTab(document::Document& document, int tab) {
    const Tabs tabs(document);
    if (tabs.count() > 1 && tab < tabs.count())
        document.editCode({removal(document.file(), tabs, tab)}, {TabCommands::tr("Delete Tab")});
}

void moveTab(document::Document& document, int from, int to) {
    const Tabs tabs(document);
    to = std::clamp(to, 0, tabs.count() - 1);
    if (from == to)
        return;
    std::vector<std::string_view> wanted = cart::splitTabs(document.cart().code);
    wanted.erase(wanted.begin() + from);
    wanted.insert(wanted.begin() + to, tabs.text(from));
    const std::string text(tabs.text(from));
    const lang::FileEdit insertion = to < from
                                         ? lang::FileEdit{document.file(), tabs.start(to), 0, text + separatorLines()}
                                         : lang::FileEdit{document.file(), tabs.end(to), 0, separatorLines() + text};
    changeTabs(document, {removal(document.file(), tabs, from), insertion}, wanted, TabCommands::tr("Move Tab"));
}

void nameTab(document::Document& document, int tab, const QString& name) {
    const Tabs tabs(document);
    if (tab >= tabs.count())
        return;
    const std::string_view title = cart::tabTitle(tabs.text(tab));
    const std::string words = common::fromShown(name.simplified());
    lang::FileEdit edit{document.file(), 0, 0, "-- " + words + '\n'};
    if (!title.empty()) {
        edit = {document.file(), static_cast<size_t>(title.data() - tabs.text(tab).data()), title.size(), words};
        // Straight after the dashes, these would make a long comment or a separator.
        if (words.starts_with('[') || words.starts_with('>'))
            edit.inserted.insert(0, " ");
    }
    const std::string text = std::string(tabs.text(tab)).replace(edit.offset, edit.removed, edit.inserted);
    std::vector<std::string_view> wanted = cart::splitTabs(document.cart().code);
    wanted[tab] = text;
    edit.offset += tabs.start(tab);
    changeTabs(document, {edit}, wanted, TabCommands::tr("Name Tab"));
}

QString obstacleToMovingOut(const document::Document& document, int tab) {
    if (document.path().isEmpty())
        return TabCommands::tr("Save the cart first, so that the file has a folder to go in.");
    const Tabs tabs(document);
    if (!lang::includeLines(tabs.text(tab)).empty())
        return TabCommands::tr("This tab has an #include line, and PICO-8 follows none in an included file.");
    const std::string before = document.cart().code.substr(0, tabs.start(tab)) + "#include a";
    const std::string after = std::string(tabs.text(tab)) + "\n#include a";
    const auto endsInCode = [](const std::string& code) {
        const std::vector<lang::IncludeLine> lines = lang::includeLines(code);
        return !lines.empty() && lines.back().line.end == code.size();
    };
    return endsInCode(before) && endsInCode(after)
               ? QString()
               : TabCommands::tr("A long string or comment runs into or out of this tab.");
}

QString refusalOfInclude(const document::Document& document, const std::string& spelling) {
    if (!project::isPlainFileName(spelling) || cart::formatOf(spelling))
        return TabCommands::tr("Use a plain name, such as player.lua or src/player.lua.");
    const std::filesystem::path folder = document.openCart().buffer().path().parent_path();
    if (!document.project().isFreeName(folder, spelling))
        return TabCommands::tr("There is a file of that name already.");
    return {};
}

std::string moveTabToFile(document::Document& document, int tab, const std::string& spelling) {
    const Tabs tabs(document);
    std::string_view text = tabs.text(tab);
    // The start of a long comment is no title to leave behind.
    if (!cart::tabTitle(text).empty() && text.starts_with("--") && !text.starts_with("--[") &&
        text.find('\n') != std::string_view::npos)
        cart::takeLine(text);
    return makeInclude(document, spelling, std::string(text) + '\n',
                       {document.file(), tabs.end(tab) - text.size(), text.size(), "#include " + spelling},
                       TabCommands::tr("Move Tab to a File"));
}

std::string addInclude(document::Document& document, const std::string& spelling) {
    const std::string& code = document.cart().code;
    const std::vector<lang::IncludeLine> lines = lang::includeLines(code);
    const size_t at = lines.empty() ? code.size() : lines.back().line.end;
    const std::string start = at == 0 || code[at - 1] == '\n' ? "#include " : "\n#include";
    return makeInclude(document, spelling, {}, {document.file(), at, 0, start + spelling},
                       TabCommands::tr("New Included File"));
}

std::optional<TextSpan> moveFileToTab(document::Document& document, const std::string& file) {
    document::OpenCart& cart = document.openCart();
    document::Buffer* const included = cart.file(file);
    const std::string& code = document.cart().code;
    std::vector<lang::IncludeLine> lines = lang::includeLines(code);
    std::erase_if(lines, [&](const lang::IncludeLine& line) {
        return cart.includes().find(code.substr(line.name.begin, line.name.end - line.name.begin)).buffer != included;
    });
    if (!included || included == &cart.buffer() || lines.size() != 1 || lines.front().picksTab)
        return std::nullopt;
    const lang::Range line = lines.front().line;
    const QString step = TabCommands::tr("Move File into the Cart");
    document::Project& project = document.project();
    // A cart's file has art too, and one from outside the folder is not the project's to delete.
    const bool isOnlyHere = !project.isUsedByOthers(*included) && !cart::formatOf(included->path()) &&
                            project::isInFolder(document::realPath(project.folder()), included->realPath());
    document.history().beginMacro(step);
    project.editCode(
        {{document.file(), line.begin, line.end - line.begin, std::string(cart::withoutLineEnd(included->code()))}},
        {step});
    if (isOnlyHere)
        document.history().push(new document::SetPresence(project, *included, false));
    document.history().endMacro();
    return TextSpan{document.file(), line.begin, line.begin};
}

} // namespace code
