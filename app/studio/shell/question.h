#pragma once

#include <QMessageBox>

namespace studio {

using QuestionButton = std::pair<QString, QMessageBox::ButtonRole>;

/// The role of the button pressed. The first is the default; a Cancel is added, which has RejectRole. Both texts are
/// plain.
QMessageBox::ButtonRole ask(QWidget* window, const QString& text, const QString& detail,
                            const QList<QuestionButton>& choices);

/// The first few, with commas between them.
QString listed(const QStringList& names);

} // namespace studio
