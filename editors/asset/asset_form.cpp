#include "asset/asset_form.h"

#include "asset/asset_names.h"
#include "asset/asset_uses.h"
#include "asset/cost_form.h"
#include "canvas/widgets.h"
#include "cart/model/p8scii.h"
#include "common/action_registry.h"
#include "common/asset_actions.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "common/theme.h"
#include "document/links.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace asset {
namespace {

using document::AssetProblem;

/// That of the asset, or one that is about all; else any other that holds the include back.
std::optional<AssetProblem> problemOf(document::CartAssets& assets, const std::string& key) {
    const std::vector<AssetProblem> all = assets.problems();
    const auto rank = [&](const AssetProblem& problem) { return problem.key == key ? 0 : problem.key.empty() ? 1 : 2; };
    const auto found = std::ranges::min_element(all, {}, rank);
    return found == all.end() || (rank(*found) == 2 && (assets.build().include || !found->key.starts_with("asset.")))
               ? std::nullopt
               : std::optional(*found);
}

} // namespace

AssetForm::AssetForm(const canvas::ArtContext& context)
    : m_context(context), m_choice(canvas::choice(tr("The cart's assets"), {})), m_file(new canvas::Caption),
      m_problem(new QLabel), m_remedy(new QPushButton), m_middle(new QVBoxLayout),
      m_costs(new CostForm(context.document)),
      m_uses(canvas::described(new QPushButton(tr("Use in the Code")), tr("Insert the code that uses it"))) {
    using common::grid;
    QToolButton* add = canvas::described(new QToolButton, tr("Add an asset"));
    add->setIcon(common::icon("add"));
    add->setFocusPolicy(Qt::TabFocus);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] {
        add->menu()->clear();
        m_context.actions.fill(add->menu(), common::newAssetActions);
    });
    m_rename = new QAction(common::icon("art-pencil"), tr("Rename It in the Code…"), this);
    m_rename->setObjectName("renameAsset");
    connect(m_rename, &QAction::triggered, this, [this] { renameAsset(m_context, m_key, this); });
    auto* remove = new QAction(common::icon("clear"), tr("Take It out of the Cart"), this);
    connect(remove, &QAction::triggered, this,
            [this] { m_context.document.setNote(QString::fromStdString(m_key), {}, tr("Remove Asset")); });
    remove->setToolTip(tr("Take it out of the cart. Its file stays"));
    auto* top = new QHBoxLayout;
    top->setSpacing(grid / 2);
    top->addWidget(m_choice, 1);
    top->addWidget(add);
    canvas::addButtons(top, {m_rename, remove});
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setObjectName("assetChoice");
    m_problem->setObjectName("assetProblem");
    m_problem->setWordWrap(true);
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remedy->setObjectName("assetRemedy");
    canvas::described(m_remedy, tr("Replace what was edited by hand"),
                      tr("What it replaces is kept in the cart's history"));
    m_uses->setObjectName("assetUses");
    m_uses->setFocusPolicy(Qt::TabFocus);
    m_uses->setMenu(new QMenu(m_uses));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid);
    layout->addLayout(top);
    layout->addWidget(m_file);
    layout->addWidget(m_problem);
    layout->addWidget(m_remedy);
    layout->addLayout(m_middle);
    layout->addSpacing(grid);
    layout->addWidget(m_costs);
    layout->addWidget(m_uses);
    layout->addStretch();

    connect(m_choice, &QComboBox::activated, this,
            [this] { emit m_context.links.showAsset(m_choice->currentData().toString().toStdString()); });
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        document::CartAssets& assets = m_context.document.openCart().assets();
        if (const std::optional<AssetProblem> problem = problemOf(assets, m_key)) {
            emit aboutToReplace();
            assets.apply(*problem);
        }
    });
    connect(m_uses->menu(), &QMenu::aboutToShow, this, [this] {
        m_uses->menu()->clear();
        const project::Asset* const asset = m_context.document.openCart().assets().list().withKey(m_key);
        for (const AssetUse& use : asset ? usesOf(m_context, *asset) : std::vector<AssetUse>())
            m_uses->menu()->addAction(use.text + '\t' + use.code, this, use.insert);
    });
}

void AssetForm::letMiddleGrow() {
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_middle, 1);
}

void AssetForm::display(const std::string& key) {
    m_key = key;
    showChoices();
    showProblem();
    const project::Asset* const asset = m_context.document.openCart().assets().list().withKey(key);
    m_costs->setVisible(asset != nullptr);
    m_uses->setVisible(asset != nullptr);
    m_rename->setEnabled(asset != nullptr);
    if (asset)
        m_costs->display(*asset);
}

void AssetForm::showChoices() {
    const project::AssetList& list = m_context.document.openCart().assets().list();
    int count = 0;
    const auto add = [&](const std::string& key, const std::string& name, const std::string& path, const char* icon) {
        if (count == m_choice->count())
            m_choice->addItem({});
        m_choice->setItemIcon(count, common::icon(icon));
        m_choice->setItemText(count, QString::fromStdString(name));
        m_choice->setItemData(count, QString::fromStdString(key));
        if (key == m_key) {
            m_choice->setCurrentIndex(count);
            m_file->setText(QString::fromStdString(path));
        }
        ++count;
    };
    for (const project::Asset& asset : list.assets)
        add(asset.key(), asset.name, asset.path, document::iconOf(asset.kind));
    for (const project::SheetLink& link : list.links)
        add(link.key(), std::filesystem::path(link.path).filename().string(), link.path, "art-follow");
    while (m_choice->count() > count)
        m_choice->removeItem(count);
}

void AssetForm::showProblem() {
    using Remedy = AssetProblem::Remedy;
    document::CartAssets& assets = m_context.document.openCart().assets();
    const std::optional<AssetProblem> problem = problemOf(assets, m_key);
    QStringList lines;
    if (problem)
        lines << common::translated(problem->message);
    if (problem && problem->remedy == Remedy::None && problem->key.starts_with("asset."))
        lines << tr("The cart keeps what was last generated.");
    for (const auto& [name, prepared] : assets.build().assets) {
        if (!problem && prepared->asset.key() == m_key && !prepared->remarks.empty())
            lines << common::translated(prepared->remarks.front());
    }
    m_problem->setText(lines.join('\n'));
    m_problem->setVisible(!lines.isEmpty());
    common::setLook(m_problem, "tone", problem ? "error" : "warning");
    const Remedy remedy = problem ? problem->remedy : Remedy::None;
    m_remedy->setVisible(remedy != Remedy::None);
    m_remedy->setText(remedy == Remedy::TakeLinked    ? tr("Take the File's Pixels")
                      : remedy == Remedy::AddInclude  ? tr("Include One of Its Own")
                      : remedy == Remedy::ClearMemory ? tr("Pack Again")
                                                      : tr("Generate It Again"));
}

} // namespace asset
