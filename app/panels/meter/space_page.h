#pragma once

#include "document/latest_job.h"
#include "panels/meter/meter_page.h"
#include "panels/meter/space_view.h"

#include <QTimer>

class QLabel;
class QTreeWidget;

namespace assets {
struct DataUse;
}

namespace meter {

/// What takes each byte of the cart, as a .p8.png holds it: the data, and then the compressed code.
class SpacePage : public MeterPage {
    Q_OBJECT

public:
    explicit SpacePage(document::Document& document);

    QWidget* tools() override;

protected:
    void rebuild() override;
    void showEvent(QShowEvent* event) override;

private:
    using Stretches = QList<SpaceView::Stretch>;

    Stretches stretchesOf(const std::vector<assets::DataUse>& uses) const;
    Stretches stretchesOfCode() const;
    void display(const Stretches& stretches);

    document::Document& m_document;
    SpaceView* m_view;
    QTreeWidget* m_list;
    QLabel* m_summary;
    QTimer m_soon;
    document::LatestJob m_job;
};

} // namespace meter
