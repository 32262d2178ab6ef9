#include "asset/asset_form.h"
#include "asset/asset_uses.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "world/entity_inspector.h"
#include "world/kind_strip.h"
#include "world/layer_list.h"
#include "world/level_costs.h"
#include "world/level_page.h"
#include "world/world_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace world {
namespace {

QLabel* newProblemLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->hide();
    common::setLook(label, "tone", "error");
    return label;
}

} // namespace

void LevelPage::addLevelCommands() {
    const auto step = [this](int way) {
        if (m_world.entry())
            m_world.openLevel((m_world.index() + way + std::ssize(m_now->levels)) % std::ssize(m_now->levels));
    };
    // Their keys work in the world view too.
    m_worldView->addActions({
        addOption("world", tr("World View"), {"Shift+W"}, "world"),
        addOption("trails", tr("Paths of the Last Play and Playtest"), {"Shift+T"}, "world-trail", true),
        addCommand("play", tr("Play from Here"), {"P"}, "world-play", [this] { playFromPointer(); }),
        addCommand("nextLevel", tr("Next Level"), {"."}, {}, [step] { step(1); }),
        addCommand("previousLevel", tr("Previous Level"), {","}, {}, [step] { step(-1); }),
        addCommand("newLevel", tr("New Level…"), {"Shift+N"}, "add", [this] { m_levels.add(); }),
        addCommand("changeLevel", tr("Name and Size of the Level…"), {"F2"}, "art-pencil",
                   [this] { m_levels.change(); }),
        addCommand("duplicateLevel", tr("Duplicate the Level"), {"Ctrl+Shift+D"}, "art-duplicate",
                   [this] { m_levels.duplicate(); }),
        addCommand("removeLevel", tr("Take the Level out of the World"), {"Shift+Del"}, "clear",
                   [this] { m_levels.remove(); }),
        addCommand("import", tr("Import Levels from Tiled or LDtk…"), {"Ctrl+I"}, "art-import",
                   [this] { emit context().links.importLevels({}, false); }),
    });
    addCommand("levelEarlier", tr("Give the Level a Lower Number"), {}, "up", [this] { m_levels.reorder(-1); });
    addCommand("levelLater", tr("Give the Level a Higher Number"), {}, "down", [this] { m_levels.reorder(1); });
    addCommand("use", tr("Use the World in the Code"), {}, {},
               [this] { asset::usesOf(context(), *m_world.asset()).front().insert(); });
    addCommand("levelFields", tr("Fields of the Level"), {}, {}, [this] {
        m_world.chooseLayer({});
        m_world.select({});
        showWorld(false);
    });
    connect(command("world"), &QAction::toggled, this, &LevelPage::refresh);
    connect(command("trails"), &QAction::toggled, m_worldView, &WorldView::setShowsTrails);
}

void LevelPage::layOutSide() {
    auto* layers = new LayerList(*this, m_world);
    command("entities")->setCheckable(true);
    addOptions({"filled", "", "grid", "flags", "camera", "trails"});
    options()->addStretch();
    canvas::addButtons(options(), commands({"play"}));

    m_choice = canvas::choice(tr("The open level"), {});
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_choice->setMaxVisibleItems(20);
    connect(m_choice, &QComboBox::activated, &m_world, &OpenWorld::openLevel);
    QBoxLayout* top = canvas::heading(m_choice, commands({"newLevel", "changeLevel"}));
    top->insertWidget(0, common::toolButton(command("world")));
    top->setSpacing(common::grid / 2);
    m_summary = canvas::described(new canvas::Caption, tr("What the level costs"),
                                  tr("Its cells, its bytes in the cart, and the time that entering it takes"));
    m_problem = newProblemLabel("levelProblem");
    m_use =
        canvas::described(new QPushButton(tr("Use in the Code")), tr("Use it in the code"),
                          tr("The game does not enter a level yet. This inserts the lines that enter one and draw it"));
    m_use->setFocusPolicy(Qt::TabFocus);
    m_use->hide();
    connect(m_use, &QPushButton::clicked, command("use"), &QAction::trigger);
    side()->addLayout(top);
    side()->addWidget(m_summary);
    side()->addWidget(m_problem);
    side()->addWidget(m_use);
    side()->addWidget(layers);
    m_sheet = addSheet();
    // It gives way on a small screen, as when the console opens.
    m_sheet->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    side()->addWidget(m_inspector = new EntityInspector(m_world, m_tool, &view()), 1);

    m_kinds = new KindStrip(context(), *this, m_world, m_tool, m_pictures);
    connect(m_inspector, &EntityInspector::kindWanted, m_kinds, &KindStrip::editKind);
    m_strips = new QStackedWidget;
    m_strips->addWidget(stampStrip());
    m_strips->addWidget(m_kinds);
    setStrip(m_strips);
}

void LevelPage::layOutWorld() {
    using common::grid;
    m_worldProblem = newProblemLabel("worldProblem");
    m_form->middle()->addWidget(m_worldProblem);
    m_form->middle()->addWidget(m_costs, 1);
    m_form->letMiddleGrow();
    auto* side = new QWidget;
    side->setFixedWidth(2 * cart::layout::side + 12 * grid);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(2 * grid, 0, 2 * grid, grid);
    column->addWidget(m_form);
    auto* tools = new QVBoxLayout;
    tools->setContentsMargins(grid, grid, grid, grid);
    tools->setSpacing(grid / 2);
    canvas::addButtons(tools, commands({"world", "", "newLevel", "duplicateLevel", "changeLevel", "removeLevel", "",
                                        "levelEarlier", "levelLater", "", "import", "trails"}));
    tools->addStretch();
    m_cover = new QWidget(this);
    m_cover->hide();
    m_cover->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_cover->setFocusProxy(m_worldView);
    auto* row = new QHBoxLayout(m_cover);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(tools);
    row->addWidget(m_worldView, 1);
    row->addWidget(side);

    connect(m_worldView, &WorldView::levelWanted, this, [this] { showWorld(false); });
    connect(m_costs, &QTreeWidget::activated, this, [this] { showWorld(false); });
    connect(m_costs, &QTreeWidget::currentItemChanged, m_worldView, &WorldView::reveal);
    connect(
        m_worldView, &WorldView::newLevelWanted, this, [this](QPoint place) { m_levels.add(place); },
        Qt::QueuedConnection);
    m_worldView->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_worldView, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_worldView->pointed()
                             ? commands({"changeLevel", "levelFields", "duplicateLevel", "removeLevel"})
                             : commands({"newLevel", "import"}));
        menu->popup(m_worldView->mapToGlobal(at));
    });
}

} // namespace world
