#include "code/pane/find_bar.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/view/tab_editor.h"
#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QShortcut>

namespace code {
namespace {

using common::grid;

QString shownIn(const QLineEdit* field) {
    return common::toShown(common::fromShown(field->text()));
}

QToolButton* makeButton(const QString& name, const QString& keys) {
    auto* button = new QToolButton;
    button->setAccessibleName(name);
    button->setToolTip(QStringLiteral("%1  (%2)").arg(name, keys));
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

FindBar::FindBar(CodePane& pane)
    : m_pane(pane), m_field(new QLineEdit), m_replacement(new QLineEdit),
      m_case(addOption(tr("Match case"), "Aa", "matchCase", QKeySequence("Alt+A"))),
      m_word(addOption(tr("Whole words"), "[w]", "wholeWords", QKeySequence("Alt+W"))),
      m_regular(addOption(tr("Regular expression"), ".*", "regular", QKeySequence("Alt+R"))),
      m_oneCart(addOption(tr("Only in the cart in front"), {}, "oneCart", QKeySequence("Alt+O"))),
      m_showReplace(new QToolButton), m_count(new QLabel) {
    m_oneCart->setIcon(common::icon("ship-cart"));
    m_field->setAccessibleName(tr("Find"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    m_replacement->setToolTip(tr("With a regular expression, $1 stands for its first group."));
    m_count->setTextFormat(Qt::PlainText);
    m_count->setObjectName("matchCount");
    m_count->setIndent(grid);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_showReplace->setCheckable(true);
    m_showReplace->setIcon(common::icon("code-replace"));
    m_showReplace->setToolTip(tr("Replace too"));
    m_showReplace->setAccessibleName(m_showReplace->toolTip());
    m_showReplace->setFocusPolicy(Qt::NoFocus);

    const auto button = [this](const QString& icon, const QString& name, const QString& keys,
                               const std::function<void()>& run) {
        QToolButton* made = makeButton(name, keys);
        if (icon.isEmpty())
            made->setText(name);
        else
            made->setIcon(common::icon(icon));
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    auto* finding = new QHBoxLayout;
    for (QToolButton* each : {m_case, m_word, m_regular, m_oneCart,
                              button("up", tr("Previous"), tr("Shift+Enter"), [this] { findNext(true); }),
                              button("down", tr("Next"), tr("Enter"), [this] { findNext(false); }),
                              button("code-list", tr("List all matches"), tr("Ctrl+Enter"), [this] { listAll(); })})
        finding->addWidget(each);
    finding->addWidget(m_count, 1);
    finding->addWidget(button("close", tr("Close"), tr("Esc"), [this] { dismiss(); }));

    auto* replaceTools = new QWidget;
    auto* replacing = new QHBoxLayout(replaceTools);
    replacing->setContentsMargins({});
    replacing->addWidget(button({}, tr("Replace"), tr("Enter"), [this] { replace(); }));
    replacing->addWidget(button({}, tr("Replace All"), tr("Ctrl+Enter"), [this] { replaceAll(); }));
    replacing->addStretch();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(grid, grid, grid, grid);
    layout->setSpacing(grid);
    layout->addWidget(m_showReplace, 0, 0);
    layout->addWidget(m_field, 0, 1);
    layout->addLayout(finding, 0, 2);
    layout->addWidget(m_replacement, 1, 1);
    layout->addWidget(replaceTools, 1, 2);
    layout->setColumnStretch(1, 2);
    layout->setColumnStretch(2, 3);
    for (QWidget* part : std::initializer_list<QWidget*>{m_replacement, replaceTools}) {
        part->hide();
        connect(m_showReplace, &QToolButton::toggled, part, &QWidget::setVisible);
    }

    connect(m_field, &QLineEdit::textEdited, this, &FindBar::search);
    m_recount.setSingleShot(true);
    m_recount.setInterval(150);
    connect(&m_recount, &QTimer::timeout, this, [this] { showCount(matches()); });
    const document::Project* const project = &pane.model().document().project();
    connect(project, &document::Project::sourceChanged, this, [this] {
        if (isVisible())
            m_recount.start();
    });
    connect(project, &document::Project::cartsChanged, this, &FindBar::showScope);
    connect(m_oneCart, &QToolButton::toggled, this, &FindBar::showScope);
    showScope();
}

void FindBar::showScope() {
    const bool hasSeveral = m_pane.model().document().project().carts().size() > 1;
    m_oneCart->setVisible(hasSeveral);
    m_field->setPlaceholderText(hasSeveral && !m_oneCart->isChecked() ? tr("Find in all the carts")
                                                                      : tr("Find in the whole cart"));
}

std::vector<EditorPage> FindBar::pages() const {
    std::vector<EditorPage> pages = m_pane.model().projectPages();
    const document::Document& document = m_pane.model().document();
    const bool isOneCart = m_oneCart->isChecked();
    std::set<std::string> files{m_pane.editor()->page().file};
    for (document::OpenCart* cart : isOneCart ? std::vector{&document.openCart()} : document.project().carts()) {
        files.insert(cart->buffer().name());
        for (const document::Buffer* file : cart->includedFiles())
            files.insert(file->name());
    }
    // Notes and scripts are searched only while the user can see that they are open.
    std::erase_if(pages, [&](const EditorPage& page) {
        return !files.contains(page.file) && (isOneCart || !m_pane.isOpen(page.file));
    });
    return pages;
}

QToolButton* FindBar::addOption(const QString& name, const QString& text, const QString& id, const QKeySequence& keys) {
    QToolButton* option = makeButton(name, keys.toString(QKeySequence::NativeText));
    option->setObjectName(id);
    option->setText(text);
    option->setCheckable(true);
    connect(option, &QToolButton::toggled, this, &FindBar::search);
    new QShortcut(keys, this, option, &QToolButton::toggle, Qt::WidgetWithChildrenShortcut);
    return option;
}

Query FindBar::query() const {
    return {shownIn(m_field), m_case->isChecked(), m_word->isChecked(), m_regular->isChecked()};
}

QRegularExpression FindBar::pattern() const {
    return isHidden() || m_gaveUpAt ? QRegularExpression() : query().pattern();
}

std::vector<Match> FindBar::matches() {
    Matches found = findMatches(m_pane.model().document(), pages(), query(), shownIn(m_replacement));
    if (std::exchange(m_gaveUpAt, found.gaveUpAt) != found.gaveUpAt)
        emit patternChanged();
    return std::move(found.all);
}

void FindBar::open(bool withReplace) {
    emit m_pane.attentionRequested();
    const QString selected = m_pane.editor()->textCursor().selectedText();
    const bool isLastMatch = !m_field->text().isEmpty() && query().pattern().isValid() &&
                             query().pattern().match(selected).capturedLength() == selected.size();
    if (!selected.isEmpty() && !isLastMatch && !selected.contains(QChar::ParagraphSeparator))
        m_field->setText(m_regular->isChecked() ? QRegularExpression::escape(selected) : selected);
    m_showReplace->setChecked(withReplace);
    show();
    m_field->selectAll();
    m_field->setFocus();
    emit patternChanged();
    showCount(matches());
}

void FindBar::dismiss() {
    if (isHidden())
        return;
    m_pane.setFocus();
    hide();
    emit patternChanged();
}

void FindBar::search() {
    emit patternChanged();
    select(false, false);
}

void FindBar::findNext(bool backward) {
    if (m_field->text().isEmpty())
        open(false);
    else
        select(backward, true);
}

void FindBar::select(bool backward, bool skipsSelection) {
    const std::vector<Match> all = matches();
    if (!all.empty()) {
        const TextSpan here = m_pane.selectedSpan();
        const std::vector<EditorPage> searched = pages();
        const auto page = static_cast<int>(std::ranges::find(searched, m_pane.editor()->page()) - searched.begin());
        auto next = std::ranges::lower_bound(all, std::pair(page, here.begin), {}, [](const Match& match) {
            return std::pair(match.page, match.span.begin);
        });
        if (!backward && skipsSelection && next != all.end() && next->span == here)
            ++next;
        m_pane.select(all[(next - all.begin() + (backward ? all.size() - 1 : 0)) % all.size()].span);
    } else if (isHidden()) {
        m_pane.say(m_gaveUpAt ? giveUpText() : tr("Not found: %1").arg(m_field->text()));
    }
    showCount(all);
}

void FindBar::showCount(const std::vector<Match>& all) {
    m_recount.stop();
    const QRegularExpression wanted = query().pattern();
    const auto current = std::ranges::find(all, m_pane.selectedSpan(), &Match::span);
    common::setLook(m_count, "tone", all.empty() ? "error" : "muted");
    if (!wanted.isValid())
        m_count->setText(wanted.errorString());
    else if (m_gaveUpAt)
        m_count->setText(tr("Gave up at %1").arg(Places(m_pane.model()).label(*m_gaveUpAt)));
    else if (all.empty())
        m_count->setText(m_field->text().isEmpty() ? QString() : tr("Not found"));
    else if (current == all.end())
        m_count->setText(tr("%1 found").arg(all.size()));
    else
        m_count->setText(tr("%1 of %2").arg(current - all.begin() + 1).arg(all.size()));
    m_count->setToolTip(m_gaveUpAt ? giveUpText() : wanted.isValid() ? QString() : wanted.errorString());
}

QString FindBar::giveUpText() const {
    return tr("The search gave up at %1, where this expression has too many ways to match. Nothing was replaced. "
              "Try it without a repeat inside a repeat.")
        .arg(Places(m_pane.model()).label(*m_gaveUpAt));
}

/// Only a match that is selected is replaced, so that the user has seen it.
void FindBar::replace() {
    const std::vector<Match> all = matches();
    if (const auto current = std::ranges::find(all, m_pane.selectedSpan(), &Match::span); current != all.end()) {
        const auto& [file, begin, end] = current->span;
        m_pane.model().document().editCode({{file, begin, end - begin, current->replacement}}, {tr("Replace")});
        m_pane.select({file, begin + current->replacement.size(), begin + current->replacement.size()});
    }
    select(false, true);
}

void FindBar::replaceAll() {
    std::vector<lang::FileEdit> edits;
    for (Match& match : matches())
        edits.push_back(
            {match.span.file, match.span.begin, match.span.end - match.span.begin, std::move(match.replacement)});
    if (m_gaveUpAt)
        m_pane.say(giveUpText());
    const size_t count = edits.size();
    std::set<std::string> files;
    std::ranges::transform(edits, std::inserter(files, files.end()), &lang::FileEdit::file);
    if (count == 0 || !m_pane.model().document().editCode(std::move(edits), {tr("Replace All")}))
        return;
    m_recount.stop();
    common::setLook(m_count, "tone", "muted");
    m_count->setText(files.size() > 1 ? tr("%1 replaced in %2 files").arg(count).arg(files.size())
                                      : tr("%1 replaced").arg(count));
}

void FindBar::listAll() {
    std::vector<TextSpan> places;
    for (Match& match : matches())
        places.push_back(std::move(match.span));
    if (places.empty())
        return;
    Results results;
    results.addAll(m_pane.model(), tr("Matches of %1").arg(shownIn(m_field)), places);
    emit m_pane.found(results);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool isAll = event->modifiers() & Qt::ControlModifier;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (!common::isEnter(*event))
        QWidget::keyPressEvent(event);
    else if (m_replacement->hasFocus())
        isAll ? replaceAll() : replace();
    else
        isAll ? listAll() : findNext(event->modifiers() & Qt::ShiftModifier);
}

} // namespace code
