#include "code/model/tab_commands.h"

#include "cart/model/tabs.h"
#include "code/model/text_index.h"
#include "common/glyph_text.h"
#include "document/document.h"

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

} // namespace code
