import CallLayout

/// Every setting of a design. A new one is a property of `Design`, and a row here that is listed in `all`.
///
/// Rows get and set with closures, since Embedded Swift has no key paths.
package enum SettingTable {
  /// The table, in the order of help.
  package static let all: [SettingRow] = [
    layout.row, selfView.row, pageSize.row, minimumTile.row, fit.row, maximumCrop.row, framing.row, gap.row, flow.row,
    columns.row,
    padding.row,
    inset.row, placement.row, seats.row, stack.row, bring.row, selfStage.row, shareStage.row, stageSize.row, strip.row,
    shareSize.row, stageSpeakers.row, cameraOff.row,
    overflow.row, lastPage.row,
    floatCorner.row, floatSize.row, direction.row, scale.row, speaker.row, speakerDelay.row, speakerHold.row,
    speakerBarge.row, speakerThreshold.row, speakerAdapt.row, speakerGap.row,
  ]

  package static let layout: TypedSettingRow<Design.Layout> = TypedSettingRow(
    "layout", "layout", .word(Design.Layout.allCases.map { ($0.name, $0) }),
    "multiparty (default), gallery, spotlight, waterfall, photo-wall or grid",
    get: { $0.layout }, set: { $0.layout = $1 })

  package static let selfView: TypedSettingRow<Design.SelfView> = TypedSettingRow(
    "self", "selfView", .word([("tile", .tile), ("float", .float), ("hide", .hide)], noun: "view of yourself"),
    "your own picture: tile (default), float or hide",
    get: { $0.selfView }, set: { $0.selfView = $1 })

  package static let pageSize: TypedSettingRow<Int?> = TypedSettingRow(
    "page-size", "pageSize", ValueForm.count(in: 1...10_000).optional, needs: .page,
    "the most tiles on a page",
    get: { $0.pageSize }, set: { $0.pageSize = $1 })

  package static let minimumTile: TypedSettingRow<LayoutSize?> = TypedSettingRow(
    "min-tile", "minimumTile", ValueForm.size.optional, needs: .page,
    "page when a tile would be smaller, in points; 100 means 100x100",
    get: { $0.minimumTile }, set: { $0.minimumTile = $1 })

  package static let fit: TypedSettingRow<FitMode> = TypedSettingRow(
    "fit", "fit", .word([("fill", .fill), ("fit", .fit), ("auto", .auto)]),
    "fill (crop), fit (letterbox) or auto (default: crop up to 25%)",
    get: { $0.fit }, set: { $0.fit = $1 })

  package static let maximumCrop: TypedSettingRow<Double?> = TypedSettingRow(
    "max-crop", "maximumCrop", ValueForm.number(.crop).optional,
    "instead of fit: crop by up to this much (default none; grid 44%)",
    get: { $0.maximumCrop }, set: { $0.maximumCrop = $1 })

  package static let framing: TypedSettingRow<Design.Framing> = TypedSettingRow(
    "framing", "framing", .word([("center", .center), ("subject", .subject)]),
    "a cropped picture lies by its subject (default), or in the center",
    get: { $0.framing }, set: { $0.framing = $1 })

  package static let gap: TypedSettingRow<Double> = TypedSettingRow(
    "gap", "gap", .number(.length), needs: .leaveGaps,
    "gallery, grid and spotlight: the space between tiles (default 0)",
    get: { $0.gap }, set: { $0.gap = $1 })

  package static let flow: TypedSettingRow<GalleryLayout.Flow> = TypedSettingRow(
    "flow", "flow", .word([("rows", .rows), ("auto", .auto)]), needs: .formRows,
    "gallery: rows (default), or auto to try columns too",
    get: { $0.flow }, set: { $0.flow = $1 })

  package static let columns: TypedSettingRow<Int?> = TypedSettingRow(
    "columns", "columns", ValueForm.count(in: 1...ColumnOptions.mostColumns).optional, needs: .scroll,
    "waterfall (default 2) and photo-wall (3): how many columns",
    get: { $0.columns }, set: { $0.columns = $1 })

  package static let padding: TypedSettingRow<Double?> = TypedSettingRow(
    "padding", "padding", ValueForm.number(.length).optional, needs: .scroll,
    "waterfall (default 6) and photo-wall (5): the space round a tile",
    get: { $0.padding }, set: { $0.padding = $1 })

  package static let inset: TypedSettingRow<Double> = TypedSettingRow(
    "inset", "inset", .number(.length), needs: .keepMargin,
    "the outer margin, but for multiparty and gallery (default 0)",
    get: { $0.inset }, set: { $0.inset = $1 })

  package static let placement: TypedSettingRow<ColumnOptions.Placement> = TypedSettingRow(
    "placement", "placement", .word([("in-turn", .inTurn), ("shortest", .shortest)]), needs: .scroll,
    "waterfall and photo-wall: in-turn (default) or shortest column",
    get: { $0.placement }, set: { $0.placement = $1 })

  package static let seats: TypedSettingRow<Design.Seats> = TypedSettingRow(
    "seats", "seats", .word([("in-order", .inOrder), ("steady", .steady)]),
    "in-order (default), or steady to move tiles as little as can be",
    get: { $0.seats }, set: { $0.seats = $1 })

  package static let stack: TypedSettingRow<Bool> = TypedSettingRow(
    "stack", "stacks", .flag, needs: .formRows,
    "gallery: on lets neighbours stack within a row (default off)",
    get: { $0.stacks }, set: { $0.stacks = $1 })

  package static let bring: TypedSettingRow<Design.Bring> = TypedSettingRow(
    "bring", "bring",
    .words(
      [("speaker", .speaker), ("share", .share), ("hand", .hand), ("pin", .pin), ("sharer", .sharer)],
      noun: "reason to bring someone"),
    needs: .page,
    "who is brought from another page: speaker, share, hand, pin, sharer (default: all), or none",
    get: { $0.bring }, set: { $0.bring = $1 })

  package static let selfStage: TypedSettingRow<Bool> = TypedSettingRow(
    "self-stage", "stagesSelf", .flag, needs: .page,
    "on lets you take the stage or the last seat (default off)",
    get: { $0.stagesSelf }, set: { $0.stagesSelf = $1 })

  package static let shareStage: TypedSettingRow<Bool> = TypedSettingRow(
    "share-stage", "keepsShareOnStage", .flag, needs: .feature,
    "keeps the newest share on the stage beside pins (default on)",
    get: { $0.keepsShareOnStage }, set: { $0.keepsShareOnStage = $1 })

  package static let stageSize: TypedSettingRow<Double> = TypedSettingRow(
    "stage-size", "stageSize", .number(.portion), needs: .keepStage,
    "the most of the room that the stage takes (default 80%)",
    get: { $0.stageSize }, set: { $0.stageSize = $1 })

  package static let strip: TypedSettingRow<StripSide> = TypedSettingRow(
    "strip", "strip",
    .word([("auto", .auto), ("top", .top), ("bottom", .bottom), ("left", .left), ("right", .right)], noun: "side"),
    needs: .keepStage, "where the rest go: auto (default), top, bottom, left or right",
    get: { $0.strip }, set: { $0.strip = $1 })

  package static let shareSize: TypedSettingRow<Double?> = TypedSettingRow(
    "share-size", "shareSize", ValueForm.number(.portion).optional, needs: .keepStage,
    "a share's part of a stage with cameras (default two thirds)",
    get: { $0.shareSize }, set: { $0.shareSize = $1 })

  package static let stageSpeakers: TypedSettingRow<Int?> = TypedSettingRow(
    "stage-speakers", "stageSpeakers", ValueForm.count(in: 0...Stage.mostSpeakers).optional, needs: .feature,
    "how many of the latest speakers hold the stage (default 0; spotlight 1)",
    get: { $0.stageSpeakers }, set: { $0.stageSpeakers = $1 })

  package static let cameraOff: TypedSettingRow<Design.CameraOff> = TypedSettingRow(
    "camera-off", "cameraOff", .word([("tile", .tile), ("last", .last), ("hide", .hide)]),
    "people without video: tile (default), last or hide",
    get: { $0.cameraOff }, set: { $0.cameraOff = $1 })

  package static let overflow: TypedSettingRow<Design.Excess> = TypedSettingRow(
    "overflow", "overflow", .word([("pages", .pages), ("count", .count)]), needs: .page,
    "those who do not fit: pages (default), or count for a +N tile",
    get: { $0.overflow }, set: { $0.overflow = $1 })

  package static let lastPage: TypedSettingRow<Design.LastPage> = TypedSettingRow(
    "last-page", "lastPage", .word([("grow", .grow), ("match", .match)]), needs: .page,
    "its tiles grow (default), or match the first page's",
    get: { $0.lastPage }, set: { $0.lastPage = $1 })

  package static let floatCorner: TypedSettingRow<Design.Corner> = TypedSettingRow(
    "float-corner", "floatCorner",
    .word([
      ("bottom-right", .bottomRight), ("bottom-left", .bottomLeft), ("top-right", .topRight), ("top-left", .topLeft),
      ("auto", .auto), ("aligned", .aligned),
    ]),
    "aligned with the pictures (default), auto, or a fixed corner",
    get: { $0.floatCorner }, set: { $0.floatCorner = $1 })

  package static let floatSize: TypedSettingRow<Double?> = TypedSettingRow(
    "float-size", "floatSize", ValueForm.number(.portion).optional,
    "of the screen's shorter side (default a third)",
    get: { $0.floatSize }, set: { $0.floatSize = $1 })

  package static let direction: TypedSettingRow<Design.Direction> = TypedSettingRow(
    "direction", "direction", .word([("ltr", .leftToRight), ("rtl", .rightToLeft)]),
    "rtl mirrors everything (default ltr)",
    get: { $0.direction }, set: { $0.direction = $1 })

  package static let scale: TypedSettingRow<Double?> = TypedSettingRow(
    "scale", "scale", ValueForm.number(.scale).optional,
    "snap edges to so many pixels a point, such as 3 (default none)",
    get: { $0.scale }, set: { $0.scale = $1 })

  package static let speaker: TypedSettingRow<SpeakerRule.Kind> = TypedSettingRow(
    "speaker", "speaker.kind", .word([("latest", .latest), ("floor", .floor)], noun: "speaker rule"),
    "floor (default): the holder stays while they speak; or latest",
    get: { $0.speaker.kind }, set: { $0.speaker.kind = $1 })

  package static let speakerDelay: TypedSettingRow<Double?> = TypedSettingRow(
    "speaker-delay", "speaker.delay", ValueForm.number(.time).optional,
    "the speech it takes to become dominant (default 0.7s; latest 1s)",
    get: { $0.speaker.delay }, set: { $0.speaker.delay = $1 })

  package static let speakerHold: TypedSettingRow<Double?> = TypedSettingRow(
    "speaker-hold", "speaker.hold", ValueForm.number(.time).optional,
    "the least time that a speaker stays dominant (default 1s; latest 2s)",
    get: { $0.speaker.hold }, set: { $0.speaker.hold = $1 })

  package static let speakerBarge: TypedSettingRow<Double> = TypedSettingRow(
    "speaker-barge", "speaker.barge", .number(.time),
    "floor: how long it takes to talk over the holder (default 3s)",
    get: { $0.speaker.barge }, set: { $0.speaker.barge = $1 })

  package static let speakerThreshold: TypedSettingRow<Double> = TypedSettingRow(
    "speaker-threshold", "speaker.threshold", .number(.share),
    "the level that speech is louder than (default 0%)",
    get: { $0.speaker.threshold }, set: { $0.speaker.threshold = $1 })

  package static let speakerAdapt: TypedSettingRow<Bool> = TypedSettingRow(
    "speaker-adapt", "speaker.adapts", .flag,
    "speech must stand out from one's own noise (default on)",
    get: { $0.speaker.adapts }, set: { $0.speaker.adapts = $1 })

  package static let speakerGap: TypedSettingRow<Double> = TypedSettingRow(
    "speaker-gap", "speaker.gap", .number(.time),
    "the longest silence that does not end a turn (default 300ms)",
    get: { $0.speaker.gap }, set: { $0.speaker.gap = $1 })
}
