@_exported import BrioFiles
@_exported import BrioLottie
@_exported import BrioMedia
@_exported import BrioPicture
@_exported import BrioRenderer
