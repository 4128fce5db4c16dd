import CallLayout
import CallSeating
import UIKit

/// A call in UIKit. A swipe turns the page, and a double tap pins a tile.
final class CallViewController: UIViewController {
  private let session: CallSession
  private let makeVideoView: @MainActor (TileID<String>) -> UIView
  private var tileViews: [TileID<String>: TileView] = [:]
  private let moreLabel: UILabel = UILabel()

  /// - Parameters:
  ///   - session: The call, which the controller redraws after each change.
  ///   - makeVideoView: Gives your SDK's view of a stream. It must fill whatever frame it is given.
  init(session: CallSession, makeVideoView: @escaping @MainActor (TileID<String>) -> UIView) {
    self.session = session
    self.makeVideoView = makeVideoView
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    view.backgroundColor = .black
    moreLabel.textColor = .white
    moreLabel.textAlignment = .center
    view.addSubview(moreLabel)
    for direction in [UISwipeGestureRecognizer.Direction.left, .right] {
      let swipe = UISwipeGestureRecognizer(target: self, action: #selector(turnPage(_:)))
      swipe.direction = direction
      view.addGestureRecognizer(swipe)
    }
    let earlier = session.onChange
    session.onChange = { [weak self] in
      earlier()
      self?.showTiles()
    }
  }

  override func viewDidLayoutSubviews() {
    super.viewDidLayoutSubviews()
    let safe = view.safeAreaInsets
    session.resize(
      to: LayoutSize(width: view.bounds.width, height: view.bounds.height),
      safeArea: LayoutInsets(top: safe.top, left: safe.left, bottom: safe.bottom, right: safe.right),
      scale: traitCollection.displayScale)
  }

  @objc private func turnPage(_ swipe: UISwipeGestureRecognizer) {
    session.turnPage(by: swipe.direction == .left ? 1 : -1)
  }

  private func showTiles() {
    var unused = tileViews
    for tile in session.grid.tiles.sorted(by: { $0.z < $1.z }) {
      let tileView = unused.removeValue(forKey: tile.id) ?? addView(for: tile.id)
      tileView.show(tile)
      view.bringSubviewToFront(tileView)
    }
    for (id, tileView) in unused {
      tileView.removeFromSuperview()
      tileViews[id] = nil
    }
    moreLabel.text = session.grid.more.map { "+\($0.count)" }
    moreLabel.frame = session.grid.more.map { CGRect($0.frame) } ?? .zero
  }

  private func addView(for id: TileID<String>) -> TileView {
    let tileView = TileView(video: makeVideoView(id)) { [session] in session.togglePin(of: id) }
    tileViews[id] = tileView
    view.addSubview(tileView)
    return tileView
  }
}

/// A tile, which cuts off what the design crops of its video.
private final class TileView: UIView {
  private let video: UIView
  private let onDoubleTap: @MainActor () -> Void

  init(video: UIView, onDoubleTap: @escaping @MainActor () -> Void) {
    self.video = video
    self.onDoubleTap = onDoubleTap
    super.init(frame: .zero)
    clipsToBounds = true
    backgroundColor = .darkGray
    addSubview(video)
    let tap = UITapGestureRecognizer(target: self, action: #selector(doubleTapped))
    tap.numberOfTapsRequired = 2
    addGestureRecognizer(tap)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ tile: GridTile<String>) {
    frame = CGRect(tile.frame)
    video.frame = CGRect(tile.picture.frame, from: tile.frame)
    video.isHidden = !tile.isCameraOn || !tile.isReceived
  }

  @objc private func doubleTapped() { onDoubleTap() }
}
