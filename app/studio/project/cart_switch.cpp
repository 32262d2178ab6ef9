#include "studio/project/cart_switch.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"
#include "document/document.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace studio {
namespace {

struct CartSwitch {
    Q_DECLARE_TR_FUNCTIONS(studio::CartSwitch)
};

QIcon iconOf(document::OpenCart& cart) {
    return common::icon(&cart == &cart.project().startCart() ? "start-cart" : "ship-cart");
}

void fillWithCarts(QMenu& menu, document::Document& document, const common::ActionRegistry& actions) {
    menu.clear();
    for (document::OpenCart* cart : document.project().carts()) {
        const QString name = cart->name().replace('&', "&&") + (cart->isModified() ? " •" : "");
        QAction* action = menu.addAction(iconOf(*cart), name, cart, [&document, cart] { document.show(*cart); });
        if (cart == &document.openCart())
            menu.setDefaultAction(action);
    }
    actions.fill(&menu, {"", "game.runAlone", "project.setStart", "game.follow", "file.saveAll"});
}

} // namespace

void addCartSwitch(QToolBar& bar, document::Document& document, const common::ActionRegistry& actions) {
    auto* button = new QToolButton;
    button->setObjectName("cartSwitch");
    button->setAccessibleName(CartSwitch::tr("The cart in front"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    common::setLook(button, "cart", "true");
    button->ensurePolished();
    QObject::connect(button->menu(), &QMenu::aboutToShow, button,
                     [button, &document, &actions] { fillWithCarts(*button->menu(), document, actions); });

    const auto show = [button, holder = bar.addWidget(button), &document, &actions] {
        holder->setVisible(document.project().carts().size() > 1);
        button->setIcon(iconOf(document.openCart()));
        // It keeps its width, so that the buttons beside it stay in their places.
        const QFontMetrics metrics = button->fontMetrics();
        int width = 0;
        for (const document::OpenCart* cart : document.project().carts())
            width = std::clamp(metrics.horizontalAdvance(cart->name()) + 1, width, 40 * common::grid);
        button->setFixedWidth(width + 16 * common::grid);
        button->setText(metrics.elidedText(document.name(), Qt::ElideMiddle, width).replace('&', "&&"));
        button->setToolTip(CartSwitch::tr("The cart that the editors show. %1 goes to the next.")
                               .arg(common::keyText(actions.action("project.nextCart"))));
    };
    QObject::connect(&document, &document::Document::pathChanged, button, show);
    QObject::connect(&document.project(), &document::Project::cartsChanged, button, show);
    show();
}

} // namespace studio
