#pragma once

#include "assets/building/asset_build.h"
#include "document/document.h"
#include "document/latest_job.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;

namespace asset {

/// What that many cycles take in PICO-8.
QString timeText(int cycles);

/// How an asset is packed and where it is kept, with what each choice costs.
class CostForm : public QWidget {
    Q_OBJECT

public:
    explicit CostForm(document::Document& document);

    /// One of the cart in front.
    void display(const project::Asset& asset);

private:
    static constexpr int packingCount = 3;
    using Costs = std::array<assets::PackingCost, packingCount>;

    void change(const std::function<void(project::Asset&)>& edit);
    void showCosts(const Costs& costs);
    QString whereItIs(const assets::AssetShare& share) const;

    document::Document& m_document;
    project::Asset m_asset;
    QWidget* m_packings;
    QButtonGroup* m_buttons;
    /// Bytes, tokens and time of each packing.
    std::array<std::array<QLabel*, 3>, packingCount> m_figures{};
    QComboBox* m_store;
    QLabel* m_where;
    /// Whose costs are shown, or being worked out.
    assets::SharedAsset m_costed;
    Costs m_costs{};
    /// With the helpers that the code names. 0 for any other asset.
    int m_worldTokens = 0;
    document::LatestJob m_job;
};

} // namespace asset
