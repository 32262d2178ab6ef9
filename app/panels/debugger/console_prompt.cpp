#include "panels/debugger/console_prompt.h"

#include "common/enter_key.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "panels/console/console_panel.h"
#include "panels/debugger/debugger_model.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace debugger {
namespace {

using Tone = panels::ConsolePanel::Tone;

bool isInName(QChar c) {
    return c.isLetterOrNumber() || c == '_' || c.unicode() >= common::firstGlyph;
}

} // namespace

CodeField::CodeField(DebuggerModel& model)
    : m_model(model), m_names(new QStringListModel(this)), m_completer(new QCompleter(m_names, this)) {
    setFont(common::codeFont(common::codePixelSize - 1));
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &CodeField::insertName);
    connect(this, &QLineEdit::textEdited, this, [this] {
        if (isCompleting())
            m_completer->popup()->hide();
    });
}

bool CodeField::isCompleting() const {
    const QWidget* const popup = QApplication::activePopupWidget();
    return popup && popup == m_completer->popup();
}

std::pair<int, int> CodeField::chainStart() const {
    const QString line = text();
    int name = cursorPosition();
    while (name > 0 && isInName(line[name - 1]))
        --name;
    int chain = name;
    for (int depth = 0; chain > 0; --chain) {
        const QChar c = line[chain - 1];
        if (depth == 0 && !isInName(c) && c != ']' && c != ':' && (c != '.' || (chain > 1 && line[chain - 2] == '.')))
            break;
        depth += c == ']' ? 1 : c == '[' ? -1 : 0;
    }
    return {chain, name};
}

bool CodeField::event(QEvent* event) {
    const auto* const key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && isCompleting() && (common::isEnter(*key) || key->key() == Qt::Key_Tab || key->key() == Qt::Key_Escape)) {
        event->ignore(); // which leaves it to the completer
        return true;
    }
    if (!key || key->key() != Qt::Key_Tab || chainStart().first == cursorPosition())
        return QLineEdit::event(event);
    complete();
    return true;
}

void CodeField::complete() {
    const auto [chain, name] = chainStart();
    const player::request::ReadNames request{common::fromShown(text().mid(chain, std::max(0, name - chain - 1))),
                                             m_model.level()};
    m_model.player().ask(request, this, [this, asked = text()](const std::vector<std::string>& names) {
        if (text() != asked)
            return;
        const QString start = asked.first(cursorPosition()).sliced(chainStart().second);
        QStringList fitting;
        for (const std::string& known : names) {
            if (const QString shownName = common::toShown(known); shownName.startsWith(start))
                fitting << shownName;
        }
        m_names->setStringList(fitting);
        if (fitting.size() == 1) {
            insertName(fitting[0]);
        } else if (!fitting.isEmpty()) {
            m_completer->popup()->setFont(font());
            m_completer->complete(QRect(cursorRect().left(), 0, 30 * fontMetrics().averageCharWidth(), height()));
            m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
        }
    });
}

void CodeField::insertName(const QString& name) {
    const int start = chainStart().second;
    setSelection(start, cursorPosition() - start);
    insert(name);
}

ConsolePrompt::ConsolePrompt(DebuggerModel& model, panels::ConsolePanel& console)
    : CodeField(model), m_console(console) {
    setAccessibleName(tr("Prompt"));
    setToolTip(tr("Runs Lua in the game. Tab completes a name; Up and Down bring back earlier lines."));
    connect(&model, &DebuggerModel::levelChanged, this, &ConsolePrompt::showScope);
    connect(&model.player(), &player::Player::stateChanged, this, &ConsolePrompt::showScope);
    showScope();
}

void ConsolePrompt::showScope() {
    if (model().player().state() == player::State::Idle)
        setPlaceholderText(tr("> run the cart, then type Lua here"));
    else if (model().level() < model().stack().size())
        setPlaceholderText(tr("> evaluate in %1").arg(common::toShown(model().stack()[model().level()].function)));
    else
        setPlaceholderText(tr("> evaluate in the game"));
}

void ConsolePrompt::keyPressEvent(QKeyEvent* event) {
    if (common::isEnter(*event))
        return run();
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return CodeField::keyPressEvent(event);
    if (m_recalled == m_history.size() - 1)
        m_history.back() = text();
    m_recalled = std::clamp<qsizetype>(m_recalled + (event->key() == Qt::Key_Up ? -1 : 1), 0, m_history.size() - 1);
    setText(m_history[m_recalled]);
}

void ConsolePrompt::run() {
    const QString line = text().trimmed();
    if (line.isEmpty())
        return;
    m_history.back().clear();
    m_history.removeOne(line);
    m_history.insert(m_history.size() - 1, line);
    m_history = m_history.last(std::min<qsizetype>(m_history.size(), longestHistory));
    m_recalled = m_history.size() - 1;
    clear();

    m_console.say("> " + line, Tone::Note);
    if (model().player().state() == player::State::Idle)
        return m_console.say(tr("There is no game to run this in. Run the cart first."), Tone::Warning);
    const player::request::Execute execute{common::fromShown(line), model().level(), model().inHex()};
    model().change(execute, this, [this](const debug::Answer& answer) {
        if (answer.error)
            m_console.say(common::shownMessage(*answer.error), Tone::Error);
        else if (!answer.text.empty())
            m_console.say(common::toShown(answer.text), Tone::Output);
    });
}

} // namespace debugger
