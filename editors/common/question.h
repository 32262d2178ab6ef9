#pragma once

#include <QMessageBox>

#include <functional>
#include <optional>

namespace common {

using QuestionButton = std::pair<QString, QMessageBox::ButtonRole>;

/// The role of the button pressed. The first is the default; a Cancel is added, which has RejectRole. With no choices
/// there is only an OK. Both texts are plain.
QMessageBox::ButtonRole ask(QWidget* window, const QString& text, const QString& detail,
                            const QList<QuestionButton>& choices);

/// The same, for a question that the user does not expect. It takes no key until the keyboard has rested for a moment.
QMessageBox::ButtonRole askInMidPlay(QWidget* window, const QString& text, const QString& detail,
                                     const QList<QuestionButton>& choices);

/// Asks for one line, which starts as `text`. Empty if the user cancels.
std::optional<QString> askText(QWidget* window, const QString& title, const QString& label, const QString& text = {});

/// Runs `work`. If that throws cart::Error, says `failure` and the cause in a message, and returns false.
bool attempt(QWidget* window, const QString& failure, const std::function<void()>& work);

} // namespace common
