#include "studio/help/language.h"

#include "common/question.h"
#include "studio/shell/menus.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace studio {
namespace {

constexpr const char* languageKey = "look/language";

/// Each has its own name for itself, so that it can be found from any other.
QList<std::pair<QString, QString>> languages() {
    return {{"en", "English"}, {"es", "Español"}, {"ja", "日本語"}};
}

/// The first of the user's languages that the studio speaks.
QString chosenLanguage(const QSettings& settings) {
    for (const QString& wanted : QStringList(settings.value(languageKey).toString()) + QLocale().uiLanguages()) {
        for (const auto& [code, name] : languages()) {
            if (wanted.section('-', 0, 0) == code)
                return code;
        }
    }
    return "en";
}

} // namespace

void installLanguage(const QSettings& settings, QObject* owner) {
    for (const char* catalogue : {"qtbase_", "cartwright_"}) {
        auto* translator = new QTranslator(owner);
        if (translator->load(catalogue + chosenLanguage(settings), ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

QMenu* languageMenu(QSettings& settings, QWidget* window) {
    auto* menu = new QMenu(Menus::tr("Lan&guage"), window);
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    auto choices = languages();
    choices.prepend({QString(), Menus::tr("As the System")});
    for (const auto& [code, name] : choices) {
        QAction* action = group->addAction(menu->addAction(name));
        action->setCheckable(true);
        action->setChecked(settings.value(languageKey).toString() == code);
        QObject::connect(action, &QAction::triggered, menu, [&settings, window, language = code] {
            settings.setValue(languageKey, language);
            common::ask(window, Menus::tr("The language changes when Cartwright is next started."), translationNotice(),
                        {});
        });
    }
    return menu;
}

QString translationNotice() {
    return Menus::tr("Spanish and Japanese are model-translated, and no native speaker has reviewed them. The manual "
                     "is in English.");
}

} // namespace studio
