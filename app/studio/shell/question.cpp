#include "studio/shell/question.h"

#include <QCoreApplication>
#include <QPushButton>

namespace studio {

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

QString listed(const QStringList& names) {
    constexpr qsizetype most = 6;
    const QString shown = names.mid(0, most).join(", ");
    return names.size() <= most ? shown
                                : QCoreApplication::translate("studio::Saver", "%1 and %2 more")
                                      .arg(shown, QString::number(names.size() - most));
}

} // namespace studio
