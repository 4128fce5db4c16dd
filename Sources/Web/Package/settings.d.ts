// Written by make docs from SettingTable.swift.

export interface PlainSettings {
  /** multiparty (default), gallery, spotlight, waterfall, photo-wall or grid */
  layout?: "multiparty" | "gallery" | "spotlight" | "waterfall" | "photo-wall" | "grid";
  /** your own picture: tile (default), float or hide */
  self?: "tile" | "float" | "hide";
  /** the most tiles on a page */
  pageSize?: number | null;
  /** page when a tile would be smaller, in points; 100 means 100x100 */
  minTile?: { width: number; height: number } | null;
  /** fill (crop), fit (letterbox) or auto (default: crop up to 25%) */
  fit?: "fill" | "fit" | "auto";
  /** instead of fit: crop by up to this much (default none; grid 44%) */
  maxCrop?: number | null;
  /** a cropped picture lies by its subject (default), or in the center */
  framing?: "center" | "subject";
  /** gallery, grid and spotlight: the space between tiles (default 0) */
  gap?: number;
  /** gallery: rows (default), or auto to try columns too */
  flow?: "rows" | "auto";
  /** waterfall (default 2) and photo-wall (3): how many columns */
  columns?: number | null;
  /** waterfall (default 6) and photo-wall (5): the space round a tile */
  padding?: number | null;
  /** the outer margin, but for multiparty and gallery (default 0) */
  inset?: number;
  /** waterfall and photo-wall: in-turn (default) or shortest column */
  placement?: "in-turn" | "shortest";
  /** in-order (default), or steady to move tiles as little as can be */
  seats?: "in-order" | "steady";
  /** gallery: on lets neighbours stack within a row (default off) */
  stack?: boolean;
  /** who is brought from another page: speaker, share, hand, pin, sharer (default: all), or none */
  bring?: readonly ("speaker" | "share" | "hand" | "pin" | "sharer")[];
  /** on lets you take the stage or the last seat (default off) */
  selfStage?: boolean;
  /** keeps the newest share on the stage beside pins (default on) */
  shareStage?: boolean;
  /** the most of the room that the stage takes (default 80%) */
  stageSize?: number;
  /** where the rest go: auto (default), top, bottom, left or right */
  strip?: "auto" | "top" | "bottom" | "left" | "right";
  /** a share's part of a stage with cameras (default two thirds) */
  shareSize?: number | null;
  /** how many of the latest speakers hold the stage (default 0; spotlight 1) */
  stageSpeakers?: number | null;
  /** people without video: tile (default), last or hide */
  cameraOff?: "tile" | "last" | "hide";
  /** those who do not fit: pages (default), or count for a +N tile */
  overflow?: "pages" | "count";
  /** its tiles grow (default), or match the first page's */
  lastPage?: "grow" | "match";
  /** aligned with the pictures (default), auto, or a fixed corner */
  floatCorner?: "bottom-right" | "bottom-left" | "top-right" | "top-left" | "auto" | "aligned";
  /** of the screen's shorter side (default a third) */
  floatSize?: number | null;
  /** rtl mirrors everything (default ltr) */
  direction?: "ltr" | "rtl";
  /** snap edges to so many pixels a point, such as 3 (default none) */
  scale?: number | null;
  /** floor (default): the holder stays while they speak; or latest */
  speaker?: "latest" | "floor";
  /** the speech it takes to become dominant (default 0.7s; latest 1s) */
  speakerDelay?: number | null;
  /** the least time that a speaker stays dominant (default 1s; latest 2s) */
  speakerHold?: number | null;
  /** floor: how long it takes to talk over the holder (default 3s) */
  speakerBarge?: number;
  /** the level that speech is louder than (default 0%) */
  speakerThreshold?: number;
  /** speech must stand out from one's own noise (default on) */
  speakerAdapt?: boolean;
  /** the longest silence that does not end a turn (default 300ms) */
  speakerGap?: number;
}
