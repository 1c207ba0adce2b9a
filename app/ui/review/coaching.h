#pragma once

#include "position_aid.h"

#include "shot_verdict.h"
#include "win_graph.h"

namespace baize::ui {

/// The coach's view models, handed to QML as one.
class Coaching : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::MatchReview *review MEMBER review CONSTANT FINAL)
    Q_PROPERTY(baize::ui::ReviewSummary *summary MEMBER summary CONSTANT FINAL)
    Q_PROPERTY(baize::ui::WinGraph *graph MEMBER graph CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Explanation *explanation MEMBER explanation CONSTANT FINAL)
    Q_PROPERTY(baize::ui::ShotVerdict *verdict MEMBER verdict CONSTANT FINAL)
    Q_PROPERTY(baize::ui::PositionAid *positionAid MEMBER positionAid CONSTANT FINAL)

public:
    Coaching(MatchReview &matchReview, ReviewSummary &reviewSummary, WinGraph &winGraph, Explanation &why,
             ShotVerdict &shotVerdict, PositionAid &aid)
        : review(&matchReview)
        , summary(&reviewSummary)
        , graph(&winGraph)
        , explanation(&why)
        , verdict(&shotVerdict)
        , positionAid(&aid)
    {
    }

    MatchReview *const review;
    ReviewSummary *const summary;
    WinGraph *const graph;
    Explanation *const explanation;
    ShotVerdict *const verdict;
    PositionAid *const positionAid;
};

} // namespace baize::ui
