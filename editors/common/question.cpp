#include "common/question.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QInputDialog>
#include <QPushButton>

namespace common {
namespace {

/// Swallows every key until there has been none for a moment.
class KeyGuard : public QObject {
public:
    KeyGuard() {
        m_sinceKey.start();
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        constexpr int restMilliseconds = 1000;
        const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::Shortcut;
        if (!isKey || m_sinceKey.hasExpired(restMilliseconds))
            return false;
        m_sinceKey.start();
        return true;
    }

private:
    QElapsedTimer m_sinceKey;
};

} // namespace

QMessageBox::ButtonRole ask(QWidget* window, const QString& text, const QString& detail,
                            const QList<QuestionButton>& choices) {
    QMessageBox box(QMessageBox::Warning, {}, {}, choices.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + detail);
    for (const auto& [label, role] : choices) {
        QPushButton* button = box.addButton(label, role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

QMessageBox::ButtonRole askInMidPlay(QWidget* window, const QString& text, const QString& detail,
                                     const QList<QuestionButton>& choices) {
    const KeyGuard guard;
    return ask(window, text, detail, choices);
}

std::optional<QString> askText(QWidget* window, const QString& title, const QString& label, const QString& text) {
    constexpr int leastWidth = 100 * grid;
    constexpr int roomBesideTitle = 60 * grid;
    QInputDialog dialog(window);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(text);
    const int width = std::max(leastWidth, dialog.fontMetrics().horizontalAdvance(title) + roomBesideTitle);
    dialog.resize(dialog.sizeHint().expandedTo({width, 0}));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue()) : std::nullopt;
}

bool attempt(QWidget* window, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const cart::Error& error) {
        ask(window, failure, translated(error.message()), {});
        return false;
    }
}

} // namespace common
