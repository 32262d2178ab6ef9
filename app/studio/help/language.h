#pragma once

#include <QString>

class QMenu;
class QObject;
class QSettings;
class QWidget;

namespace studio {

/// Translates into the language of the settings, or else of the system, for as long as `owner` lives. Texts that are
/// made already stay as they are.
void installLanguage(const QSettings& settings, QObject* owner);

/// Lets the user choose the language of the next start.
QMenu* languageMenu(QSettings& settings, QWidget* window);

/// Says how the translations were made.
QString translationNotice();

} // namespace studio
