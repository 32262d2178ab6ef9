#include "common/question.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"

#include <QPushButton>

namespace common {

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
