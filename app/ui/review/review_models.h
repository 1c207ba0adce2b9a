#pragma once

#include "position_aid.h"

#include "reviewed_shot.h"
#include "win_graph.h"

namespace baize::ui {

/// The coach's view models, handed to QML as one.
class ReviewModels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::MatchReview *review MEMBER review CONSTANT FINAL)
    Q_PROPERTY(baize::ui::ReviewSummary *summary MEMBER summary CONSTANT FINAL)
    Q_PROPERTY(baize::ui::WinGraph *graph MEMBER graph CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Explanation *explanation MEMBER explanation CONSTANT FINAL)
    Q_PROPERTY(baize::ui::ReviewedShot *reviewedShot MEMBER reviewedShot CONSTANT FINAL)
    Q_PROPERTY(baize::ui::PositionAid *positionAid MEMBER positionAid CONSTANT FINAL)

public:
    ReviewModels(MatchReview &matchReview, ReviewSummary &reviewSummary, WinGraph &winGraph, Explanation &why,
                 ReviewedShot &reviewed, PositionAid &aid)
        : review(&matchReview)
        , summary(&reviewSummary)
        , graph(&winGraph)
        , explanation(&why)
        , reviewedShot(&reviewed)
        , positionAid(&aid)
    {
    }

    MatchReview *const review;
    ReviewSummary *const summary;
    WinGraph *const graph;
    Explanation *const explanation;
    ReviewedShot *const reviewedShot;
    PositionAid *const positionAid;
};

} // namespace baize::ui
